/* global canvas, game */
import { Collection } from "../core/collection.js";
import { link, sharedAs } from "../core/link.js";
import { frozen, systemId, userKey } from "../core/release.js";
import { storedSettings } from "../core/settings.js";
import { refuse, refuseUnknown } from "../core/strict.js";
import { deepClone } from "../core/utils.js";
import { storage, storeFile } from "../ui/files.js";
import { classes, WORLD } from "./kinds.js";
import { addToLog, flushLog, readLog } from "./log.js";
import { seat } from "./presence.js";

const idOf = (key) => key.padEnd(16, "0");

export const keyOf = (user) => user.id.replace(/0+$/, "");

const PARTY = { player: "Fighter", second: "Wizard" };

const NEW_WORLD = {
  users: [
    { _id: idOf("gm"), name: "Gamemaster", role: 4 },
    { _id: idOf("assistant"), name: "Assistant", role: 3 },
    { _id: idOf("player"), name: "Player 1", character: idOf(PARTY.player) },
    { _id: idOf("second"), name: "Player 2", color: "#28a0cc", character: idOf(PARTY.second) },
    { _id: idOf("guest"), name: "Guest" },
  ],
  actors: Object.entries(PARTY).map(([key, name]) => ({
    _id: idOf(name),
    name,
    type: "character",
    ...(systemId === "dnd5e" && { system: { details: { level: 3 } } }),
    ownership: { default: 0, [idOf(key)]: 3 },
    // Only one has vision, which core leaves off unless the game system turns it on.
    prototypeToken: { name, actorLink: true, disposition: 1, sight: { enabled: key === "player" } },
  })),
};

class WorldCollection extends Collection {
  fromCompendium(document, options = {}) {
    refuseUnknown("fromCompendium", options, ["clearFolder", "clearSort", "clearOwnership", "keepId"]);
    const { clearFolder = false, clearSort = true, clearOwnership = true, keepId = false } = options;
    const data = document.toObject?.() ?? deepClone(document);
    if (document.pack) data._stats.compendiumSource = document.uuid;
    if (!keepId) delete data._id;
    if (clearFolder) delete data.folder;
    if (clearSort) delete data.sort;
    if (clearOwnership) data.ownership = { default: 0, [game.user.id]: 3 };
    return data;
  }
}

class Scenes extends WorldCollection {
  get active() {
    return this.find((scene) => scene.active);
  }

  get viewed() {
    return canvas.scene ?? undefined;
  }

  get current() {
    return this.viewed ?? this.active;
  }
}

class Users extends Collection {
  get players() {
    return this.filter((user) => !user.isGM);
  }

  get activeGM() {
    return this.filter((user) => user.active && user.isGM).sort((a, b) => b.role - a.role)[0] ?? null;
  }
}

export const collections = {
  ...Object.fromEntries(Object.values(WORLD).map((field) => [field, new WorldCollection()])),
  scenes: new Scenes(),
  users: new Users(),
};

export const userFor = (key) => collections.users.get(idOf(key)) ?? refuse(`there is no user "${key}"`);

/** The whole world as plain data. */
export const snapshot = () => JSON.parse(JSON.stringify(collections));

/** The collection that holds the document with this uuid, and that document's parent, kind and id. */
function locate(uuid) {
  const parts = uuid.split(".");
  const [name, id] = parts.splice(-2);
  const parent = parts.length ? find(parts.join(".")) : null;
  return { collection: parent?.getEmbeddedCollection(name) ?? collections[WORLD[name]], parent, name, id };
}

function find(uuid) {
  const { collection, id } = locate(uuid);
  return collection.get(id, { strict: true });
}

/** How each kind of entry in the log is made again after a reload. */
const REPLAY = {
  create(uuid, source) {
    const { collection, parent, name, id } = locate(uuid);
    collection.set(id, new classes[name](source, { parent }));
  },
  update: (uuid, changes) => find(uuid).updateSource(changes),
  delete(uuid) {
    const { collection, id } = locate(uuid);
    const document = collection.get(id);
    collection.delete(id);
    return document;
  },
  setting: (slot, json) => (storedSettings[slot] = json),
  folder: (path) => storage.folders.add(path),
  file: storeFile,
  restore(saved) {
    for (const [name, field] of Object.entries(WORLD).filter(([, field]) => saved[field])) {
      collections[field].clear();
      for (const source of saved[field]) collections[field].set(source._id, new classes[name](source));
    }
  },
};

/** Makes again what another page has logged. Gives the documents that are deleted by it. */
export const replay = (entries) =>
  entries.flatMap((entry) => {
    const [kind, ...values] = JSON.parse(entry);
    const result = REPLAY[kind](...values);
    return kind === "delete" ? result : [];
  });

export function storeNew(document, source) {
  locate(document.uuid).collection.set(document.id, document);
  addToLog(["create", document.uuid, source]);
}

export function storeChanges(document, changes) {
  document.updateSource(changes);
  addToLog(["update", document.uuid, changes]);
}

export function unstore(document) {
  REPLAY.delete(document.uuid);
  addToLog(["delete", document.uuid]);
}

/** Puts back, at once, the collections that `saved` has, as they were in a snapshot. */
export function restore(saved) {
  REPLAY.restore(saved);
  addToLog(["restore", saved]);
  return flushLog();
}

/** The world lasts as long as the tab, or if it is shared the server, so that a reload can show it to another user. */
export async function loadWorld() {
  const { world, settings } = frozen ? await (await fetch(`/frozen/${frozen}`)).json() : { world: NEW_WORLD };
  Object.assign(storedSettings, settings);
  REPLAY.restore(world);
  if (sharedAs()) {
    const { entries, present } = await link();
    replay(entries);
    return seat(present);
  }
  replay(await readLog());
  for (const key of ["gm", "player", userKey]) userFor(key).active = true;
}
