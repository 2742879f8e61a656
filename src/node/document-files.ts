import { journalData, keyInSteps, tableDataFor, type JournalData } from "../documents/journal";
import { sceneLayoutOf, type SceneLayout } from "../documents/layout";
import { oneSceneInSteps } from "../documents/one-scene";
import { sceneData } from "../documents/scene";
import type { Target } from "../documents/target";
import type { PlannedFile } from "../exports/files";
import { jsonPieces } from "../exports/json-pieces";
import type { Dungeon } from "../plan/model";
import { flagsInSteps } from "../saved/flags";
import { finished } from "../util/steps";

/** A journal's saved levels lie at `flags.tabledelve.levels.N`. */
const JOURNAL_DEPTH = 4;
/** All the levels of a large dungeon are too much for one string, so each wall or Drawing is a piece. */
const CHILD_DEPTH = 2;

function journalOf(dungeon: Dungeon, layout: SceneLayout): JournalData {
  const { pages } = finished(keyInSteps(dungeon, layout.instance, layout.oneScene));
  return journalData(dungeon, layout, pages, finished(flagsInSteps(dungeon)));
}

const jsonFile = (name: string, data: () => unknown, depth?: number): PlannedFile => ({
  name,
  type: "application/json",
  make: () => jsonPieces(data(), depth),
});

/** What `toDocuments` gives, as files. */
export function documentFiles(dungeon: Dungeon, target: Target): PlannedFile[] {
  const layout = sceneLayoutOf(dungeon, target);
  const scenes = layout.oneScene
    ? [jsonFile("all-levels.scene.json", () => finished(oneSceneInSteps(dungeon, target)), CHILD_DEPTH)]
    : dungeon.levels.map((level) =>
        jsonFile(`level-${level.number}.scene.json`, () => sceneData(dungeon, level, target)),
      );
  return [
    ...scenes,
    jsonFile("journal.json", () => journalOf(dungeon, layout), JOURNAL_DEPTH),
    ...tableDataFor(dungeon, target.instance).map((table) => {
      const { kind, level } = table.flags.tabledelve;
      return jsonFile(`tables/${kind}${level ? `-${level}` : ""}.json`, () => table);
    }),
  ];
}
