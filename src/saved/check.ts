import * as v from "valibot";
import { kindOf } from "../plan/kind";
import { SCHEMA_VERSION, type Dungeon } from "../plan/model";
import { checkRows } from "../stocking/sources/check";
import { InputError } from "../text/input-error";
import { disagreementIn } from "./agreement";
import { DUNGEON } from "./schema";

const VERSIONED = v.object({ schemaVersion: v.number() });

export const damaged = (path: string): InputError => new InputError("plan.damaged", { path });

/** `value` itself, once it is known to be a whole plan. Throws an `InputError` that says where it is not. */
export function checkDungeon(value: unknown): Dungeon {
  if (!v.is(VERSIONED, value)) throw new InputError("plan.missing");
  if (value.schemaVersion > SCHEMA_VERSION) {
    throw new InputError("plan.newer", { found: value.schemaVersion, known: SCHEMA_VERSION });
  }
  const result = v.safeParse(DUNGEON, value, { abortEarly: true });
  if (!result.success) throw damaged(v.getDotPath(result.issues[0]) ?? "levels");
  // The parsed copy has its keys in another order, and a plan must be saved again byte for byte.
  const dungeon = value as Dungeon;
  const { options, levels, exploration, sources } = dungeon;
  // An overland square has no size in feet or metres.
  if (kindOf(dungeon).indoors && options.units !== "ft" && options.units !== "m") throw damaged("options.units");
  const path = disagreementIn(levels) ?? disagreementIn(exploration?.levels ?? []);
  if (path) throw damaged(path);
  for (const source of sources ?? []) checkRows(source);
  return dungeon;
}
