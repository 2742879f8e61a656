import { broodsOf, withoutChildren, type DocumentData, type Place, type TopType } from "../../documents/difference";
import { t } from "../../text/translate";

// Foundry's own types cannot describe a call whose document type is chosen at run time.
interface Stored {
  toObject(): DocumentData;
  getEmbeddedCollection(type: string): Collection;
  createEmbeddedDocuments(type: string, data: object[], options: object): Promise<unknown>;
  updateEmbeddedDocuments(type: string, data: object[], options: object): Promise<unknown[] | undefined>;
  deleteEmbeddedDocuments(type: string, ids: string[]): Promise<unknown>;
}

interface Collection {
  get(id: string): Stored | undefined;
}

interface StoredClass {
  createDocuments(data: object[], options: object): Promise<unknown>;
  updateDocuments(data: object[], options: object): Promise<unknown[] | undefined>;
  deleteDocuments(ids: string[]): Promise<unknown>;
}

const worldCollection = (type: TopType): Collection =>
  ({ Folder: game.folders, JournalEntry: game.journal, RollTable: game.tables, Scene: game.scenes })[
    type
  ] as unknown as Collection;

function find({ type, parent }: Place, id: string): Stored | undefined {
  const collection = parent
    ? worldCollection(parent.type).get(parent.id)?.getEmbeddedCollection(type)
    : worldCollection(type);
  return collection?.get(id);
}

export const exists = (place: Place, id: string): boolean => find(place, id) !== undefined;

export const lookup = (place: Place, id: string): DocumentData | undefined => find(place, id)?.toObject();

function refusal(action: string, { type }: Place, count: number): Error {
  return new Error(t(`world.refused.${action}`, { type, count }));
}

function callsFor(place: Place): StoredClass {
  if (!place.parent) return CONFIG[place.type].documentClass as unknown as StoredClass;
  const parent = worldCollection(place.parent.type).get(place.parent.id);
  if (!parent) throw new Error(t("world.gone", { type: place.parent.type }));
  return {
    createDocuments: (data, options) => parent.createEmbeddedDocuments(place.type, data, options),
    updateDocuments: (data, options) => parent.updateEmbeddedDocuments(place.type, data, options),
    deleteDocuments: (ids) => parent.deleteEmbeddedDocuments(place.type, ids),
  };
}

/** Foundry 14 puts its own Level, under the same id, in place of one that it skips. The name tells them apart. */
function byKey(field: string, value: unknown): Map<string, object> {
  const keyOf = ({ _id, name }: DocumentData & { name?: string }): string => (field === "levels" ? _id + name : _id);
  const children = Array.isArray(value) ? value.filter((item: Partial<DocumentData> | null) => item?._id) : [];
  return new Map(children.map((child: DocumentData) => [keyOf(child), child]));
}

/** Goes all the way down, to a region's behaviours. */
function checkChildren(sent: object, stored: Partial<Record<string, unknown>>): void {
  for (const [field, value] of Object.entries(sent)) {
    const [children, kept] = [byKey(field, value), byKey(field, stored[field])];
    const count = [...children.keys()].filter((key) => !kept.has(key)).length;
    if (count) throw new Error(t("world.skipped", { count, field }));
    for (const [key, child] of children) checkChildren(child, { ...kept.get(key) });
  }
}

/** A hook can cancel a document, and Foundry skips an invalid one, both without throwing. */
function checkCreated(place: Place, documents: readonly DocumentData[]): void {
  const missing = documents.filter(({ _id }) => !find(place, _id)).length;
  if (missing) throw refusal("create", place, missing);
  for (const data of documents) checkChildren(data, { ...lookup(place, data._id) });
}

async function insert(place: Place, documents: readonly DocumentData[]): Promise<void> {
  if (!documents.length) return;
  // Foundry may change the data that it is given.
  await callsFor(place).createDocuments(structuredClone([...documents]), { keepId: true, keepEmbeddedIds: true });
  checkCreated(place, documents);
}

/**
 * In a world with no active scene, Foundry activates a new one. Version 12 spares a scene whose data has `active`,
 * but later builds may not. So the scene starts empty and nameless, and is filled once it is surely inactive.
 */
async function insertUnseen(scene: DocumentData): Promise<void> {
  const place: Place = { type: "Scene" };
  const { _id, name } = scene as DocumentData & { name: string };
  await insert(place, [Object.assign(withoutChildren("Scene", scene), { name: t("world.blankScene"), active: false })]);
  // Every client redraws its canvas for an update that has `active`.
  await update(place, [Object.assign({ _id }, { name }, game.scenes.get(_id)?.active && { active: false })]);
  for (const brood of broodsOf("Scene", scene)) await insert(brood.place, brood.children);
}

/** Scenes go one at a time, because twenty levels would make one very large message. */
export async function create(place: Place, documents: readonly DocumentData[]): Promise<void> {
  if (place.type !== "Scene") return insert(place, documents);
  for (const scene of documents) {
    if (game.scenes.active || ("active" in scene && scene.active)) await insert(place, [scene]);
    else await insertUnseen(scene);
  }
}

export async function update(place: Place, documents: readonly DocumentData[]): Promise<void> {
  if (!documents.length) return;
  // Without `diff`, a document is left out of the answer only if its update was refused.
  const updated = await callsFor(place).updateDocuments(structuredClone([...documents]), { diff: false });
  const missing = documents.length - (updated?.length ?? 0);
  if (missing) throw refusal("update", place, missing);
}

/** Deletes those of the documents that exist. */
export async function remove(place: Place, documents: readonly DocumentData[]): Promise<void> {
  const existing = (): string[] => documents.map(({ _id }) => _id).filter((id) => find(place, id));
  if (existing().length) await callsFor(place).deleteDocuments(existing());
  if (existing().length) throw refusal("delete", place, existing().length);
}
