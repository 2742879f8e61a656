// One created copy of a dungeon: its documents, and finding them again.
import type { DocumentSet, TopType } from "../../documents/difference";
import { documentsInSteps } from "../../documents/documents";
import { documentId, journalId, sceneId, tableId } from "../../documents/ids";
import type { Dungeon } from "../../plan/model";
import { InputError } from "../../text/input-error";
import { finished, type Steps } from "../../util/steps";
import { ourFlags } from "../ui/module";
import { targetFor } from "./target";

export interface Created {
  scenes: Scene[];
  journal: JournalEntry;
  tables: RollTable[];
}

const FILED: readonly TopType[] = ["JournalEntry", "RollTable", "Scene"];

/** Leaves room for the GM to drag a scene in between. */
const SORT_STEP = 100_000;

const folderId = (instance: string, type: TopType): string => documentId(instance, "folder", type);

export const folderIds = (instance: string): string[] => FILED.map((type) => folderId(instance, type));

/** The documents of a checked `dungeon` as this world takes them. */
export function* documentSteps(dungeon: Dungeon, instance: string): Steps<DocumentSet> {
  const { scenes, journal, tables } = yield* documentsInSteps(dungeon, targetFor(dungeon, instance));
  const author = game.user.id;
  return {
    Folder: FILED.filter((type) => type !== "RollTable" || tables.length).map((type) => ({
      _id: folderId(instance, type),
      name: journal.name,
      type,
      // By name, level 10 would come before level 2.
      ...(type === "Scene" && { sorting: "m" }),
    })),
    JournalEntry: [journal].map((entry) => ({
      ...entry,
      folder: folderId(instance, "JournalEntry"),
      flags: { tabledelve: { ...entry.flags.tabledelve, pending: "" } },
    })),
    RollTable: tables.map((table) => ({ ...table, folder: folderId(instance, "RollTable") })),
    Scene: scenes.map((scene, i) => ({
      ...scene,
      sort: i * SORT_STEP,
      active: false,
      flags: { tabledelve: { ...scene.flags.tabledelve, ...(dungeon.exploration && { exploring: true }) } },
      folder: folderId(instance, "Scene"),
      drawings: scene.drawings.map((drawing) => Object.assign(drawing, { author })),
    })),
  };
}

export const documentsFor = (dungeon: Dungeon, instance: string): DocumentSet =>
  finished(documentSteps(dungeon, instance));

/** A duplicate has our flags but another id. */
export function isOriginal(document: Scene | JournalEntry | RollTable): boolean {
  const { instance, level = 0, kind = "" } = ourFlags(document);
  if (instance === undefined) return false;
  if (document.documentName === "RollTable") return document.id === tableId(instance, kind, level);
  return document.id === (document.documentName === "Scene" ? sceneId(instance, level) : journalId(instance));
}

/** The instance that `document` belongs to. A copy is refused, because acting on it would change the original. */
export function instanceOf(document: Scene | JournalEntry): string {
  const { instance } = ourFlags(document);
  if (instance === undefined || document.pack || !isOriginal(document)) {
    throw new InputError("copy", { name: document.name });
  }
  return instance;
}

export const levelOf = (scene: Scene): number => ourFlags(scene).level ?? 0;

/** From the top level down. */
export const scenesOf = (instance: string): Scene[] =>
  game.scenes
    .filter((scene) => ourFlags(scene).instance === instance && isOriginal(scene))
    .sort((a, b) => levelOf(a) - levelOf(b));

export const tablesOf = (instance: string): RollTable[] =>
  game.tables.filter((table) => ourFlags(table).instance === instance && isOriginal(table));

export const journalOf = (instance: string): JournalEntry | undefined => game.journal.get(journalId(instance));

/** A dungeon's documents, unless it has no key or no scene. */
export function createdAs(instance: string): Created | undefined {
  const [scenes, journal] = [scenesOf(instance), journalOf(instance)];
  return journal && scenes.length ? { scenes, journal, tables: tablesOf(instance) } : undefined;
}
