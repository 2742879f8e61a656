import type { Dungeon } from "../plan/model";
import { checkDungeon } from "../saved/check";
import { flagsInSteps } from "../saved/flags";
import { InputError, quote } from "../text/input-error";
import { finished, mapInSteps, scaled, type Steps } from "../util/steps";
import { journalData, keyInSteps, type JournalData } from "./journal";
import { sceneData, type SceneData } from "./scene";
import type { DungeonTableData } from "./tables/dungeon-table";
import type { Generation, Target } from "./target";

/** Creation data. Create it with `keepId` and `keepEmbeddedIds`, or the links between the documents break. */
export interface Documents {
  /** One a level. */
  scenes: SceneData[];
  journal: JournalData;
  tables: DungeonTableData[];
}

const GENERATIONS: readonly Generation[] = [13, 14];

/** The command line gives text, so "13" is as good as 13. */
export function checkGeneration(value: unknown = 14): Generation {
  const generation = GENERATIONS.find((known) => known === value || String(known) === value);
  if (generation) return generation;
  throw new InputError("foundry", { value: quote(value) });
}

/** Any further from the corner, and walls would leave the Scene's margin. */
function checkOrigin(origin: Target["hexOrigin"]): Target["hexOrigin"] {
  const isNear = (value: unknown): boolean => typeof value === "number" && Math.abs(value) <= 1;
  if (origin === undefined || (Array.isArray(origin) && origin.length === 2 && [...origin].every(isNear)))
    return origin;
  throw new InputError("hexOrigin", { value: quote(origin) });
}

function checkTarget(target: Partial<Target>, seed: string): Target {
  if (Object(target) !== target || Array.isArray(target)) {
    throw new InputError("object", { field: "target", value: quote(target) });
  }
  const { foundry, instance = seed, hexOrigin, ...rest } = target;
  const [stray] = Object.keys(rest);
  if (stray !== undefined)
    throw new InputError("field", { field: quote(stray), known: "foundry, instance, hexOrigin" });
  if (typeof instance !== "string") throw new InputError("text", { field: "instance", value: quote(instance) });
  return { foundry: checkGeneration(foundry), instance, hexOrigin: checkOrigin(hexOrigin) };
}

/** `toDocuments` a little at a time, for a plan that is known to be whole. */
export function* documentsInSteps(dungeon: Dungeon, target: Target): Steps<Documents> {
  const { instance } = target;
  const scenes = yield* scaled(
    mapInSteps(dungeon.levels, (level) => sceneData(dungeon, level, target)),
    (done) => 0.5 * done,
  );
  const { pages, tables } = yield* scaled(keyInSteps(dungeon, instance), (done) => 0.5 + 0.4 * done);
  const plan = yield* scaled(flagsInSteps(dungeon), (done) => 0.9 + 0.1 * done);
  return { scenes, journal: journalData(dungeon, instance, pages, plan), tables };
}

/** A dungeon as Foundry documents. `foundry` is 14 by default, and `instance` the dungeon's seed. */
export function toDocuments(dungeon: Dungeon, target: Partial<Target> = {}): Documents {
  const plan = checkDungeon(dungeon);
  return finished(documentsInSteps(plan, checkTarget(target, plan.seed)));
}
