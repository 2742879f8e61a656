// This Foundry as the `World` that sync/ reads and writes.
import { MODULE_ID } from "../../documents/flags";
import type { Target } from "../../documents/target";
import type { Dungeon, Point } from "../../plan/model";
import type { Address, StoredData, World, Write } from "../../sync/world";
import { t } from "../../text/translate";
import { runningGeneration } from "../ui/module";

/** Large, so that any rounding to whole pixels is lost. */
const PROBE_SIZE = 10_000;

/** Foundry does not document where its hexes lie, so it is asked. */
export function hexOriginOf({ grid }: Dungeon): Point | undefined {
  if (!grid) return undefined;
  const hexes = new foundry.grid.HexagonalGrid({ size: PROBE_SIZE, columns: grid === "flat", even: false });
  const { x, y } = hexes.getCenterPoint({ i: 0, j: 0 });
  return [x / PROBE_SIZE, y / PROBE_SIZE];
}

/** This world, as a target for `dungeon`. */
export const targetFor = (dungeon: Dungeon, instance: string): Target => ({
  foundry: runningGeneration(),
  instance,
  hexOrigin: hexOriginOf(dungeon),
});

// Foundry's own types cannot describe a call whose document type is chosen at run time.
interface AnyDocument {
  _source: StoredData;
  toObject(): StoredData;
  getEmbeddedCollection(type: string): AnyCollection;
  createEmbeddedDocuments(type: string, data: object[], options: object): Promise<unknown[] | undefined>;
  updateEmbeddedDocuments(type: string, data: object[], options: object): Promise<unknown[] | undefined>;
  deleteEmbeddedDocuments(type: string, ids: string[]): Promise<unknown[] | undefined>;
}

interface AnyCollection {
  contents: AnyDocument[];
  get(id: string): AnyDocument | undefined;
}

interface AnyClass {
  createDocuments(data: object[], options: object): Promise<unknown[] | undefined>;
  updateDocuments(data: object[], options: object): Promise<unknown[] | undefined>;
  deleteDocuments(ids: string[]): Promise<unknown[] | undefined>;
}

function collectionAt({ type, parent }: Address): AnyCollection | undefined {
  if (parent) return collectionAt({ type: parent.type })?.get(parent.id)?.getEmbeddedCollection(type);
  const collections = { Folder: game.folders, JournalEntry: game.journal, RollTable: game.tables, Scene: game.scenes };
  return collections[type] as unknown as AnyCollection;
}

function classAt({ type, parent }: Address): AnyClass {
  if (!parent) return CONFIG[type].documentClass as unknown as AnyClass;
  const holder = collectionAt({ type: parent.type })?.get(parent.id);
  if (!holder) throw new Error(t("world.gone", { type: parent.type }));
  return {
    createDocuments: (data, options) => holder.createEmbeddedDocuments(type, data, options),
    updateDocuments: (data, options) => holder.updateEmbeddedDocuments(type, data, options),
    deleteDocuments: (ids) => holder.deleteEmbeddedDocuments(type, ids),
  };
}

/** In an update's options, so that our hooks do not take a page that we rename, or a token that we move, for a user's doing. */
const OURS: object = { [MODULE_ID]: true };

/** Walls would stop an ordinary update. One that moves a token does nothing else. */
async function displace({ address, documents }: Write): Promise<number> {
  let moved = 0;
  for (const { _id, ...to } of documents as { _id: string; x: number; y: number; elevation?: number }[]) {
    const token = game.scenes.get(address.parent?.id ?? "")?.tokens.get(_id);
    await token?.move({ ...to, action: "displace" }, { ...OURS });
    // Its own `x` and `y` trail behind while it glides.
    if (token?._source.x === to.x && token._source.y === to.y) moved++;
  }
  return moved;
}

async function write(given: Write): Promise<number> {
  const { action, address, documents } = given;
  if (action === "update" && address.type === "Token" && documents.some((data) => "x" in data)) return displace(given);
  const calls = classAt(address);
  if (action === "delete") return (await calls.deleteDocuments(documents.map(({ _id }) => _id)))?.length ?? 0;
  // Foundry may change the data that it is given.
  const data = structuredClone([...documents]);
  // Without `diff`, a document is left out of an update's answer only if it was refused.
  const written = await (action === "update"
    ? calls.updateDocuments(data, { diff: false, ...(address.type === "JournalEntryPage" && OURS) })
    : calls.createDocuments(data, { keepId: true, keepEmbeddedIds: true }));
  return written?.length ?? 0;
}

export const world: World = {
  get userId() {
    return game.user.id;
  },
  targetFor,
  list: (address) => collectionAt(address)?.contents.map(({ _source }) => _source) ?? [],
  get: (address, id) => collectionAt(address)?.get(id)?._source,
  copy: (address, id) => collectionAt(address)?.get(id)?.toObject(),
  write,
};
