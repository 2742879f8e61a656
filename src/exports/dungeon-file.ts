import type { Dungeon } from "../plan/model";
import { unpainted } from "../edit/restyle";
import { checkDungeon } from "../saved/check";
import { InputError } from "../text/input-error";

/** The text of `dungeon.json`. Uploaded pictures stay behind in their world, so their paths do too. */
export const dungeonFile = (dungeon: Dungeon): string => `${JSON.stringify(unpainted(dungeon), null, 2)}\n`;

function parse(text: string): unknown {
  // This also drops the byte-order mark that some editors add.
  const json = text.trim();
  if (!json) throw new InputError("dungeonFile.empty");
  try {
    return JSON.parse(json);
  } catch {
    throw new InputError(json.startsWith("{") ? "dungeonFile.broken" : "dungeonFile.notJson");
  }
}

/** The dungeon in a `dungeon.json`. Throws an `InputError` if the text is anything else, damaged or newer. */
export const readDungeonFile = (text: string): Dungeon => unpainted(checkDungeon(parse(text)));
