import { hash } from "../dice/hash";

const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

const BASE = ALPHABET.length;

/** The four lowest digits of each word, lowest first. Reused, because there is an id for every wall. */
const digits: number[] = Array.from({ length: 16 }, () => 0);

/** A 16-character Foundry id that depends only on `parts`. */
export function documentId(...parts: readonly (string | number)[]): string {
  let place = 0;
  for (const word of hash(...parts)) {
    let rest = ((word >>> 0) % (BASE * BASE * BASE * BASE)) | 0;
    for (let i = 0; i < 4; i++, rest = (rest / BASE) | 0) digits[place++] = ALPHABET.charCodeAt(rest % BASE);
  }
  return String.fromCharCode(...digits);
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
