import type { Dungeon } from "../plan/model";
import { checkDungeon } from "../saved/check";
import { flagsInSteps } from "../saved/flags";
import { eachInSteps, finished, scaled, type Steps } from "../util/steps";
import { journalData, keyInSteps, type JournalData } from "./journal";
import { sceneLayoutOf } from "./layout";
import { oneSceneInSteps } from "./one-scene";
import { sceneInSteps, type SceneData } from "./scene";
import type { DungeonTableData } from "./tables/dungeon-table";
import { checkTarget, type Target } from "./target";

/** Creation data. Create it with `keepId` and `keepEmbeddedIds`, or the links between the documents break. */
export interface Documents {
  /** One a level, or with the option `oneScene` one for all. */
  scenes: SceneData[];
  journal: JournalData;
  tables: DungeonTableData[];
}

/** `toDocuments` a little at a time, for a plan that is known to be whole. */
export function* documentsInSteps(dungeon: Dungeon, target: Target): Steps<Documents> {
  const layout = sceneLayoutOf(dungeon, target);
  const { instance, oneScene } = layout;
  const scenes = oneScene
    ? [yield* scaled(oneSceneInSteps(dungeon, target), (done) => 0.5 * done)]
    : yield* scaled(
        eachInSteps(dungeon.levels, (level) => sceneInSteps(dungeon, level, target)),
        (done) => 0.5 * done,
      );
  const { pages, tables } = yield* scaled(keyInSteps(dungeon, instance, oneScene), (done) => 0.5 + 0.4 * done);
  const plan = yield* scaled(flagsInSteps(dungeon), (done) => 0.9 + 0.1 * done);
  return { scenes, journal: journalData(dungeon, layout, pages, plan), tables };
}

/** A dungeon as Foundry documents. `foundry` is 14 by default, and `instance` the dungeon's seed. */
export function toDocuments(dungeon: Dungeon, target: Partial<Target> = {}): Documents {
  const plan = checkDungeon(dungeon);
  return finished(documentsInSteps(plan, checkTarget(target, plan.seed)));
}
