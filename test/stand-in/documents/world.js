/* global canvas, game */
import { Collection } from "../core/collection.js";
import { generation, userKey } from "../core/release.js";
import { storedSettings } from "../core/settings.js";
import { refuse, refuseUnknown } from "../core/strict.js";
import { deepClone } from "../core/utils.js";
import { classes, WORLD } from "./kinds.js";

// A tab that is used again starts afresh under another `world` in its address.
const STORAGE_KEY = [`world-${generation}`, new URLSearchParams(location.search).get("world")].join();

const idOf = (key) => key.padEnd(16, "0");

const PARTY = { player: "Fighter", second: "Wizard" };

const NEW_WORLD = {
  users: [
    { _id: idOf("gm"), name: "Gamemaster", role: 4 },
    { _id: idOf("assistant"), name: "Assistant", role: 3 },
    { _id: idOf("player"), name: "Player 1", character: idOf(PARTY.player) },
    { _id: idOf("second"), name: "Player 2", character: idOf(PARTY.second) },
    { _id: idOf("guest"), name: "Guest" },
  ],
  actors: Object.entries(PARTY).map(([key, name]) => ({
    _id: idOf(name),
    name,
    type: "character",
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
    return this.find((user) => user.active && user.isGM) ?? null;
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

/** Puts back the collections that `saved` has, as they were in a snapshot. */
export function restore(saved) {
  for (const [name, field] of Object.entries(WORLD).filter(([, field]) => saved[field])) {
    collections[field].clear();
    for (const source of saved[field]) collections[field].set(source._id, new classes[name](source));
  }
}

/** The world lasts as long as the tab, so that a reload can show it to another user. */
export function loadWorld() {
  const saved = JSON.parse(sessionStorage.getItem(STORAGE_KEY)) ?? NEW_WORLD;
  Object.assign(storedSettings, saved.settings);
  restore(saved);
  for (const key of ["gm", "player", userKey]) userFor(key).active = true;
  addEventListener("pagehide", () => {
    sessionStorage.setItem(STORAGE_KEY, JSON.stringify({ ...collections, settings: storedSettings }));
  });
}
