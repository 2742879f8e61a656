/* global game */
// Foundry's client and server halves of a write, in the order in which they run.
import { cleanHTML } from "../core/clean-html.js";
import { Hooks } from "../core/hooks.js";
import { generation, release } from "../core/release.js";
import { refuse } from "../core/strict.js";
import { diffObject, expandObject, isEmpty, mergeObject, randomID } from "../core/utils.js";
import { parseDocument } from "../schemas.js";
import { FIRST_LEVEL } from "../schemas/scene.js";
import { logWrite } from "./faults.js";
import { classes, embeddedIn, WORLD } from "./kinds.js";
import { flushLog } from "./log.js";
import { storeChanges, storeNew, unstore } from "./world.js";

/** Fires "write" after each operation, for the interface to redraw. */
export const database = new EventTarget();

const overTheWire = (data) => expandObject(JSON.parse(JSON.stringify(data)));

const collectionOf = (documentName, parent) =>
  parent
    ? parent.getEmbeddedCollection(documentName)
    : game[WORLD[documentName] ?? refuse(`${documentName} needs a parent`)];

export function validate(documentName, data) {
  try {
    return parseDocument(documentName, data, generation);
  } catch (error) {
    return refuse(error.message);
  }
}

function cleanText(source) {
  if (source.text?.content) source.text.content = cleanHTML(source.text.content);
  if (source.content) source.content = cleanHTML(source.content);
  if (source.description) source.description = cleanHTML(source.description);
}

/** What the server adds to a new document and its children. */
function stamp(documentName, source, keepId, keepEmbeddedIds, user) {
  if (!keepId || !source._id) source._id = randomID();
  if ("author" in source) source.author ??= user.id;
  if (source._stats) Object.assign(source._stats, { coreVersion: release.version, lastModifiedBy: user.id });
  if (source.ownership) source.ownership[user.id] ??= 3;
  if (documentName === "Scene" && source.levels?.length === 0) source.levels.push(validate("Level", FIRST_LEVEL));
  cleanText(source);
  for (const [name, field] of Object.entries(embeddedIn(documentName))) {
    for (const child of source[field]) {
      stamp(name, child, keepEmbeddedIds || child._id === FIRST_LEVEL._id, keepEmbeddedIds, user);
    }
    if (new Set(source[field].map((child) => child._id)).size < source[field].length)
      refuse(`two ${field} share an id`);
  }
}

function skipOne(documentName, sources, { skip }) {
  const fields = skip ? [skip] : Object.values(embeddedIn(documentName));
  const children = fields.map((field) => sources[0]?.[field]).find((list) => list?.length);
  (children ?? sources).pop();
}

async function send(action, documentName, documents, { parent, ...options }, user, changes = []) {
  await new Promise((resolve) => setTimeout(resolve));
  if (parent && fromUuidSync(parent.uuid) !== parent) throw new Error(`${parent.uuid} does not exist`);
  if (!documents.every((document, i) => document.canUserModify(user, action, changes[i]))) {
    throw new Error(`User ${user.name} lacks permission to ${action} ${documentName}`);
  }
  const count = documents.length;
  return logWrite({ action, documentName, parent: parent?.uuid ?? null, count, options: overTheWire(options) });
}

async function announce(documents) {
  database.dispatchEvent(new CustomEvent("write", { detail: documents }));
  await flushLog();
  return documents;
}

export async function createDocuments(documentName, data, options = {}, user = game.user) {
  if (!Array.isArray(data)) refuse(`creating ${documentName} documents takes an array`);
  const { parent = null, keepId = false, keepEmbeddedIds = generation < 14 } = options;
  const Class = classes[documentName];
  const collection = collectionOf(documentName, parent);
  const drafts = data
    .map(overTheWire)
    .map((given) => ({ given, draft: new Class(given, { parent }) }))
    .filter(({ given, draft }) => Hooks.call(`preCreate${documentName}`, draft, given, options, user.id));
  if (!drafts.length) return [];
  Class._preCreateOperation(drafts, options);

  const fault = await send(
    "create",
    documentName,
    drafts.map(({ draft }) => draft),
    options,
    user,
  );
  if (fault?.how === "cancel") return [];
  const sources = drafts.map(({ draft }) => draft.toObject());
  if (fault) skipOne(documentName, sources, fault);
  for (const source of sources) {
    stamp(documentName, source, keepId, keepEmbeddedIds, user);
    if (collection.has(source._id))
      throw new Error(`The id ${source._id} already exists among ${documentName} documents`);
  }

  const documents = sources.map((source) => new Class(source, { parent }));
  documents.forEach((document, i) => storeNew(document, sources[i]));
  for (const document of documents) {
    document._onWrite(document._source);
    Hooks.callAll(`create${documentName}`, document, options, user.id);
  }
  return announce(documents);
}

export async function updateDocuments(documentName, updates, options = {}, user = game.user) {
  const collection = collectionOf(documentName, options.parent);
  const edits = [];
  for (const update of updates.map(overTheWire)) {
    const document = collection.get(update._id, { strict: true });
    if (Object.values(embeddedIn(documentName)).some((field) => field in update)) {
      refuse("updating children through their parent is not modelled");
    }
    if (!Hooks.call(`preUpdate${documentName}`, document, update, options, user.id)) continue;
    validate(documentName, mergeObject(document._source, update, { inplace: false, performDeletions: true }));
    const changed = options.diff === false ? update : diffObject(document._source, update);
    if (!isEmpty(changed)) edits.push({ document, changed: { ...changed, _id: document.id } });
  }
  if (!edits.length) return [];

  const [documents, changes] = [edits.map((edit) => edit.document), edits.map((edit) => edit.changed)];
  const fault = await send("update", documentName, documents, options, user, changes);
  if (fault?.how === "cancel") return [];
  if (fault) edits.pop();
  for (const { document, changed } of edits) {
    cleanText(changed);
    storeChanges(document, changed);
  }
  for (const { document, changed } of edits) {
    document._onWrite(changed);
    Hooks.callAll(`update${documentName}`, document, changed, options, user.id);
  }
  return announce(edits.map((edit) => edit.document));
}

export async function deleteDocuments(documentName, ids, options = {}, user = game.user) {
  const collection = collectionOf(documentName, options.parent);
  const documents = ids
    .map((id) => collection.get(id, { strict: true }))
    .filter((document) => Hooks.call(`preDelete${documentName}`, document, options, user.id));
  if (!documents.length) return [];

  const fault = await send("delete", documentName, documents, options, user);
  if (fault?.how === "cancel") return [];
  if (fault) documents.pop();
  for (const document of documents) {
    unstore(document);
    document._onDelete(options);
    Hooks.callAll(`delete${documentName}`, document, options, user.id);
  }
  return announce(documents);
}

function parseUuid(uuid) {
  const parts = String(uuid).split(".");
  const packId = parts[0] === "Compendium" && parts.splice(0, 3).slice(1).join(".");
  const [name, id, ...rest] = parts;
  if (packId) return { pack: game.packs.get(packId), id, rest };
  return { world: Object.hasOwn(WORLD, name) ? game[WORLD[name]] : undefined, id, rest };
}

export async function fromUuid(uuid) {
  const { pack, id } = parseUuid(uuid);
  await pack?.getDocument(id);
  return fromUuidSync(uuid);
}

/** For a pack's document that has not been fetched, this gives only its index entry. */
export function fromUuidSync(uuid, { strict = true } = {}) {
  const { pack, world, id, rest } = parseUuid(uuid);
  let document = (pack ?? world)?.get(id);
  if (!document && pack?.index.has(id)) {
    if (rest.length && strict) throw new Error(`${uuid} is embedded in a compendium, and cannot be read synchronously`);
    return rest.length ? null : pack.index.get(id);
  }
  while (document && rest.length) {
    const [childName, childId] = rest.splice(0, 2);
    document = document.getEmbeddedCollection(childName).get(childId);
  }
  return document ?? null;
}
