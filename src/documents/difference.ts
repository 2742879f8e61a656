import { equal } from "../util/equal";

export type TopType = "Folder" | "RollTable" | "JournalEntry" | "Scene";
export type EmbeddedType =
  "Wall" | "Drawing" | "Note" | "AmbientLight" | "Region" | "JournalEntryPage" | "TableResult" | "Level";

export interface DocumentData {
  _id: string;
}

/** Top-level documents with their children inline. */
export type DocumentSet = Partial<Record<TopType, readonly DocumentData[]>>;

/** A collection: of the world, or of one document. */
export type Place =
  { type: TopType; parent?: undefined } | { type: EmbeddedType; parent: { type: TopType; id: string } };

/** One document that comes, goes or differs. One that comes or goes takes its children with it. */
export interface Change {
  place: Place;
  id: string;
  before?: DocumentData;
  after?: DocumentData;
  /** The GM has agreed to lose their edits of it. */
  overrules?: boolean;
}

/** In the order of creation: a scene refers to its journal, and all of them to their folders. */
const TOP_TYPES: readonly TopType[] = ["Folder", "JournalEntry", "RollTable", "Scene"];

const CHILDREN: Readonly<Record<TopType, Readonly<Record<string, EmbeddedType>>>> = {
  Folder: {},
  JournalEntry: { pages: "JournalEntryPage" },
  RollTable: { results: "TableResult" },
  Scene: { walls: "Wall", drawings: "Drawing", notes: "Note", lights: "AmbientLight", regions: "Region" },
};

export interface Brood {
  /** The parent's field that holds them. */
  field: string;
  place: Place;
  children: DocumentData[];
}

/** A top-level document's embedded collections, walls first. */
export function broodsOf(type: TopType, data: DocumentData): Brood[] {
  const fields: Partial<Record<string, unknown>> = { ...data };
  return Object.entries(CHILDREN[type]).map(([field, childType]) => ({
    field,
    place: { type: childType, parent: { type, id: data._id } },
    children: (fields[field] ?? []) as DocumentData[],
  }));
}

export function withoutChildren(type: TopType, data: DocumentData): DocumentData {
  const own = Object.entries(data).filter(([field]) => !(field in CHILDREN[type]));
  return { ...Object.fromEntries(own), _id: data._id };
}

function paired(place: Place, before: readonly DocumentData[] = [], after: readonly DocumentData[] = []): Change[] {
  const pairs = new Map<string, Change>(before.map((data) => [data._id, { place, id: data._id, before: data }]));
  for (const data of after) {
    const pair = pairs.get(data._id);
    if (pair) pair.after = data;
    else pairs.set(data._id, { place, id: data._id, after: data });
  }
  return [...pairs.values()];
}

const differs = ({ before, after }: Change): boolean => !equal(before, after);

function changesWithin(type: TopType, pair: Change): Change[] {
  const { before, after } = pair;
  if (!before || !after) return [pair];
  const old = broodsOf(type, before);
  const own = { ...pair, before: withoutChildren(type, before), after: withoutChildren(type, after) };
  return [
    ...broodsOf(type, after).map(({ place, children }, i) => paired(place, old[i]?.children, children)),
    [own],
  ].flatMap((pairs) => pairs.filter(differs));
}

/** What turns one set of documents into another, matched by id. */
export function difference(before: DocumentSet, after: DocumentSet): Change[] {
  return TOP_TYPES.flatMap((type) =>
    paired({ type }, before[type], after[type]).flatMap((pair) => changesWithin(type, pair)),
  );
}
