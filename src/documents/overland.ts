import { overlandMarks } from "../art/overland/marks";
import { SQUARE } from "../art/overland/parts";
import { OVERLAND } from "../art/style";
import type { Dungeon, Level } from "../plan/model";
import { t } from "../text/translate";
import { drawingData } from "./drawings";
import { frameOf, GRID_TYPES, type Frame } from "./frame";
import { journalId, sceneId } from "./ids";
import { backdrop, type SceneData } from "./scene";
import type { Target } from "./target";

/** Screen pixels that the whole map takes when the Scene opens. */
const OPENING_SIZE = 900;

/** An overland map as a Scene with one grid square to each of its own, and nothing to hide it. */
export function overlandScene(dungeon: Dungeon, level: Level, { foundry, instance }: Target): SceneData {
  const frame = frameOf(dungeon, level);
  const { width, height, grid: size } = frame;
  const art: Frame = {
    ...frame,
    grid: size / SQUARE,
    corner: [frame.corner[0] * SQUARE, frame.corner[1] * SQUARE],
    drawn: ([x, y]) => frame.drawn([x / SQUARE, y / SQUARE]),
  };
  const marks = overlandMarks(dungeon, level);
  return {
    _id: sceneId(instance, level.number),
    name: dungeon.name,
    width,
    height,
    padding: 0,
    active: false,
    navigation: false,
    // The squares are drawn, so that no lines cross the title and the legend.
    grid: {
      type: GRID_TYPES.square,
      size,
      distance: 1,
      units: t("overland.unit"),
      color: OVERLAND.paints.ink,
      alpha: 0,
    },
    initial: { x: width / 2, y: height / 2, scale: OPENING_SIZE / height },
    tokenVision: false,
    environment: { darknessLevel: 0, globalLight: { enabled: true, bright: true } },
    ...backdrop(foundry, level, OVERLAND.ground, null, false),
    journal: journalId(instance),
    walls: [],
    drawings: marks.map((mark) => drawingData(mark, art, OVERLAND, false)),
    notes: [],
    lights: [],
    regions: [],
    flags: { tabledelve: { instance, level: level.number, role: "overland" } },
  };
}
