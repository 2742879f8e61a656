import { hash } from "../dice/hash";

const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

const BASE = ALPHABET.length;
const PAIRS = [...ALPHABET].flatMap((second) => [...ALPHABET].map((first) => first + second));

/** The four lowest digits of a word, lowest first. */
function digitsOf(word: number): string {
  const whole = word >>> 0;
  return `${PAIRS[whole % (BASE * BASE)]}${PAIRS[Math.floor(whole / (BASE * BASE)) % (BASE * BASE)]}`;
}

/** A 16-character Foundry id that depends only on `parts`. */
export function documentId(...parts: readonly (string | number)[]): string {
  const words = hash(...parts);
  return digitsOf(words[0]) + digitsOf(words[1]) + digitsOf(words[2]) + digitsOf(words[3]);
}

export const sceneId = (instance: string, level: number): string => documentId(instance, "scene", level);
export const journalId = (instance: string): string => documentId(instance, "journal");

/** One of a dungeon's own RollTables, from what its flags hold. */
export const tableId = (instance: string, kind: string, level = 0): string =>
  documentId(instance, "table", kind, level);

/** The journal page of a room or a keyed passage. */
export const pageId = (spaceId: string): string => documentId("page", spaceId);
export const OVERVIEW_PAGE_ID = pageId("overview");
export const levelPageId = (level: number): string => pageId(`level ${level}`);
