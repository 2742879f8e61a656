import { marksOf } from "../art/marks";
import { jointMarks } from "../art/paving";
import { styleOf } from "../art/style";
import { titleOf } from "../art/title";
import type { Dungeon, Level } from "../plan/model";
import { t } from "../text/translate";
import { drawingData, type DrawingData } from "./drawings";
import { frameOf, GRID_TYPES } from "./frame";
import { journalId, sceneId } from "./ids";
import { measuresIn } from "./key/measures";
import { environmentOf, lightData, type Environment, type LightData } from "./lights";
import { noteData, type NoteData } from "./notes";
import { regionData, type RegionData } from "./regions";
import type { Generation, Target } from "./target";
import { wallData, type WallData } from "./walls";

const [NO_FOG, FOG_PER_USER] = [0, 1] as const;
const LEVEL_ID = "defaultLevel0000";

/** Screen pixels to a cell when the Scene opens. */
const OPENING_ZOOM = 50;

type Backdrop =
  | { background: { src: string | null }; backgroundColor: string; fog: { exploration: boolean } }
  | {
      levels: [{ _id: string; name: string; background: { src: string | null; color: string } }];
      initialLevel: string;
      fog: { mode: typeof NO_FOG | typeof FOG_PER_USER };
    };

export type SceneData = Backdrop & {
  _id: string;
  name: string;
  width: number;
  height: number;
  padding: 0;
  active: false;
  navigation: false;
  grid: { type: number; size: number; distance: number; units: string; color: string; alpha: number };
  initial: { x: number; y: number; scale: number };
  tokenVision: boolean;
  environment: Environment;
  journal: string;
  walls: WallData[];
  drawings: DrawingData[];
  notes: NoteData[];
  lights: LightData[];
  regions: RegionData[];
  flags: { tabledelve: { instance: string; level: number; role?: "overland" } };
};

/** Foundry 14 moved the background into Levels, and silently drops the fields of 13. */
export function backdrop(
  generation: Generation,
  level: Level,
  color: string,
  src: string | null,
  fog = true,
): Backdrop {
  if (generation === 13) return { background: { src }, backgroundColor: color, fog: { exploration: fog } };
  return {
    levels: [{ _id: LEVEL_ID, name: t("map.level", { number: level.number }), background: { src, color } }],
    initialLevel: LEVEL_ID,
    fog: { mode: fog ? FOG_PER_USER : NO_FOG },
  };
}

/** One level as a Scene that is ready to play, and that players cannot see until the GM shows it. */
export function sceneData(dungeon: Dungeon, level: Level, { foundry, instance, hexOrigin }: Target): SceneData {
  const frame = frameOf(dungeon, level, hexOrigin);
  const style = styleOf(dungeon);
  const [x, y] = frame.centre(level.entrance);
  // A picture would show what has not been explored to anyone who opened the file.
  const painting = dungeon.exploration ? null : (level.painting ?? null);
  const joints = style.paving ? jointMarks(level, style.paving) : [];
  const marks = [...marksOf(level, dungeon, false), ...joints];
  const journal = journalId(instance);
  const { metric, perCell } = measuresIn(dungeon.options);
  return {
    _id: sceneId(instance, level.number),
    name: titleOf(dungeon, level),
    width: frame.width,
    height: frame.height,
    padding: 0,
    active: false,
    navigation: false,
    grid: {
      type: GRID_TYPES[dungeon.grid ?? "square"],
      size: frame.grid,
      distance: perCell,
      units: metric ? "m" : "ft",
      color: style.paints.ink,
      alpha: 0.2,
    },
    initial: { x, y, scale: OPENING_ZOOM / frame.grid },
    tokenVision: true,
    environment: environmentOf(dungeon),
    ...backdrop(foundry, level, style.ground, painting),
    journal,
    walls: wallData(dungeon, level, frame),
    drawings: marks
      .filter(({ gmOnly }) => gmOnly || !painting)
      .map((mark) => drawingData(mark, frame, style, dungeon.options.lowerFloor === true)),
    notes: noteData(level, marks, frame, journal),
    lights: lightData(dungeon, level, frame),
    regions: regionData(dungeon, level, frame, { foundry, instance }),
    flags: { tabledelve: { instance, level: level.number } },
  };
}
