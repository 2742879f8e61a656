// A world as plain data. Foundry is one, and the tests keep another in memory.
import type { Target } from "../documents/target";
import type { Dungeon } from "../plan/model";

/** In the order of creation: a scene refers to its journal, and all of them to their folders. */
export const TOP_TYPES = ["Folder", "JournalEntry", "RollTable", "Scene"] as const;
export type TopType = (typeof TOP_TYPES)[number];

/** The embedded collections that a commit keeps, by the parent's field that holds each. Walls come first. */
const EMBEDDED = {
  Folder: {},
  JournalEntry: { categories: "JournalEntryCategory", pages: "JournalEntryPage" },
  RollTable: { results: "TableResult" },
  Scene: {
    walls: "Wall",
    tiles: "Tile",
    drawings: "Drawing",
    notes: "Note",
    lights: "AmbientLight",
    regions: "Region",
  },
} as const;

type EmbeddedType =
  | { [T in TopType]: (typeof EMBEDDED)[T][keyof (typeof EMBEDDED)[T]] }[TopType]
  | "Level"
  | "Token"
  | "AmbientSound"
  | "MeasuredTemplate";

/** All that lies on a Scene, by its field. Regions come after tokens, since on Foundry 14 a token takes its own along. */
export const PLACED = {
  walls: "Wall",
  tiles: "Tile",
  drawings: "Drawing",
  notes: "Note",
  lights: "AmbientLight",
  sounds: "AmbientSound",
  templates: "MeasuredTemplate",
  tokens: "Token",
  regions: "Region",
} as const;

export type DocumentData = { _id: string };

/** A document's data, of which any field may be read. */
export type StoredData = DocumentData & Partial<Record<string, unknown>>;

/** Top-level documents with their children inline. */
export type DocumentSet = Partial<Record<TopType, readonly DocumentData[]>>;

/** Where documents lie: in one of the world's collections, or in one of a document's. */
export type Address =
  | { type: TopType; parent?: undefined }
  | { type: EmbeddedType; parent: { type: TopType; id: string } };

/** One call to Foundry, or several if it is large. */
export interface Write {
  action: "create" | "update" | "delete";
  address: Address;
  documents: readonly DocumentData[];
}

export interface World {
  /** The GM at this client. */
  userId: string;
  targetFor(dungeon: Dungeon, instance: string): Target;
  /** The stored data itself, which must not be changed and may lack its children. */
  list(address: Address): readonly StoredData[];
  get(address: Address, id: string): StoredData | undefined;
  /** A copy, children and all. */
  copy(address: Address, id: string): StoredData | undefined;
  /** Answers how many documents Foundry wrote. A hook can refuse any of them without throwing. */
  write(write: Write): Promise<number>;
}

export interface EmbeddedCollection {
  /** The parent's field that holds it. */
  field: string;
  address: Address;
  children: DocumentData[];
}

export function embeddedIn(type: TopType, data: DocumentData): EmbeddedCollection[] {
  return Object.entries<EmbeddedType>(EMBEDDED[type]).map(([field, childType]) => ({
    field,
    address: { type: childType, parent: { type, id: data._id } },
    children: ((data as StoredData)[field] ?? []) as DocumentData[],
  }));
}

export const childrenOf = (type: TopType, data: DocumentData): DocumentData[] =>
  embeddedIn(type, data).flatMap(({ children }) => children);

export function withoutChildren(type: TopType, data: DocumentData): StoredData {
  const own = Object.entries(data).filter(([field]) => !(field in EMBEDDED[type]));
  return { ...Object.fromEntries(own), _id: data._id };
}

export const JOURNALS = { type: "JournalEntry" } as const;

export const inScene = (id: string, type: EmbeddedType): Address => ({ type, parent: { type: "Scene", id } });

export const categoriesOf = (id: string): Address => ({
  type: "JournalEntryCategory",
  parent: { type: "JournalEntry", id },
});

export const pagesOf = (id: string): Address => ({ type: "JournalEntryPage", parent: { type: "JournalEntry", id } });

/** On Foundry 14 a token names the Level that it stands on. */
export const standingIn = (scene?: StoredData): { level?: unknown } =>
  scene?.initialLevel ? { level: scene.initialLevel } : {};
