// How a dungeon, a station and an overland map are drawn. Their other differences are in `plan/kind.ts`.
import type { Box } from "../plan/geometry";
import { kindOf, type PlanKind } from "../plan/kind";
import type { Dungeon, Level } from "../plan/model";
import type { Html } from "../text/html";
import { dungeonMarks } from "./dungeon/marks";
import { dungeonPicture } from "./dungeon/picture";
import { DUNGEON_SHEET } from "./dungeon/sheet";
import type { Grid } from "./lattice";
import { bottomUp, type Mark } from "./mark";
import { OVERLAND_SHEET, overlandMarks, overlandPicture } from "./overland/marks";
import { SQUARE } from "./overland/land";
import type { SheetLayout } from "./sheet";
import { stationMarks } from "./station/marks";
import { stationPicture } from "./station/picture";
import { STATION_SHEET } from "./station/sheet";
import { namedStyle, OVERLAND, STYLES, type Style } from "./style";

export interface PictureOptions {
  style: Style;
  grid: Grid;
  /** What the picture may fill, in the units of its marks. */
  bounds: Box;
  /** Without detail, a picture has no hatching and is drawn several times as quickly. */
  detailed: boolean;
}

interface PlanArt {
  /** The side of one of the plan's cells, in the units of its marks. */
  cellSize: number;
  style(options: Dungeon["options"]): Style;
  /** In any order. Unless they are `detailed`, those that are only for pictures may be left out. */
  marks(dungeon: Dungeon, level: Level, detailed: boolean): Mark[];
  /** The marks as SVG, with what lies round and under them. */
  picture(marks: readonly Mark[], options: PictureOptions): Html;
  sheet: SheetLayout;
}

const ART: Readonly<Record<PlanKind["id"], PlanArt>> = {
  dungeon: {
    cellSize: 1,
    style: (options) => namedStyle(options.style) ?? STYLES.ink,
    marks: (_dungeon, level, detailed) => dungeonMarks(level, detailed),
    picture: dungeonPicture,
    sheet: DUNGEON_SHEET,
  },
  station: {
    cellSize: 1,
    style: (options) => namedStyle(options.style) ?? STYLES.station,
    marks: ({ grid }, level) => stationMarks(level, grid),
    picture: stationPicture,
    sheet: STATION_SHEET,
  },
  overland: {
    cellSize: SQUARE,
    style: () => OVERLAND,
    marks: overlandMarks,
    picture: overlandPicture,
    sheet: OVERLAND_SHEET,
  },
};

export const artOf = (dungeon: Dungeon): PlanArt => ART[kindOf(dungeon).id];

export const styleOf = (dungeon: Dungeon): Style => artOf(dungeon).style(dungeon.options);

/** Everything that is drawn of a level, from the bottom up. Pictures are `detailed`, and a Scene's Drawings are not. */
export function marksOf(dungeon: Dungeon, level: Level, detailed = true): Mark[] {
  const marks = artOf(dungeon).marks(dungeon, level, detailed);
  return bottomUp(marks.filter(({ pictureOnly }) => detailed || !pictureOnly));
}
