import * as v from "valibot";
import { SCHEMA_VERSION, spacesOf, type Dungeon, type Level } from "../plan/model";
import { InputError, quote } from "../text/input-error";
import { DUNGEON } from "./schema";

const VERSIONED = v.object({ schemaVersion: v.number() });

export const damaged = (path: string): InputError => new InputError("plan.damaged", { path });

/** What a schema cannot see: whether the parts of a plan agree with each other. */
function checkReferences(levels: readonly Level[]): void {
  const seen = new Set<string>();
  for (const [i, level] of levels.entries()) {
    if (level.number !== i + 1) throw damaged(`levels.${i}.number`);
    const spaces = spacesOf(level).map(({ id }) => id);
    if (!spaces.length) throw damaged(`levels.${i}.rooms`);
    for (const id of spaces) {
      if (seen.has(id)) throw damaged(`levels.${i} (${quote(id)})`);
      seen.add(id);
    }
    const here = new Set(spaces);
    const loose = level.doorways.findIndex(
      ({ from, to, unexplored }) => Number(here.has(from)) + Number(here.has(to)) !== (unexplored ? 1 : 2),
    );
    if (loose >= 0) throw damaged(`levels.${i}.doorways.${loose}`);
  }
}

/** `value` itself, once it is known to be a whole plan. Throws an `InputError` that says where it is not. */
export function checkDungeon(value: unknown): Dungeon {
  if (!v.is(VERSIONED, value)) throw new InputError("plan.missing");
  if (value.schemaVersion > SCHEMA_VERSION) {
    throw new InputError("plan.newer", { found: value.schemaVersion, known: SCHEMA_VERSION });
  }
  const result = v.safeParse(DUNGEON, value, { abortEarly: true });
  if (!result.success) throw damaged(v.getDotPath(result.issues[0]) ?? "levels");
  const { style, options } = result.output;
  // An overland square has no size in feet or metres.
  if (style !== "overland" && options.units !== "ft" && options.units !== "m") throw damaged("options.units");
  checkReferences(result.output.levels);
  checkReferences(result.output.exploration?.levels ?? []);
  // The parsed copy has its keys in another order, and a plan must be saved again byte for byte.
  return value as Dungeon;
}
