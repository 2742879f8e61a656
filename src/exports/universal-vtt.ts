import { frameOf } from "../documents/frame";
import { environmentOf, lightData } from "../documents/lights";
import { measuresIn } from "../documents/key/measures";
import { midpoint, samePoint } from "../plan/geometry";
import type { Dungeon, Level, Point } from "../plan/model";
import { wallsOf } from "../plan/walls";
import { pictureOf, type Rasteriser } from "./picture";

const FORMAT = 0.3;
/** Few enough to pass as arguments. */
const BYTES_AT_ONCE = 8192;

function base64(bytes: Uint8Array): string {
  let text = "";
  for (let at = 0; at < bytes.length; at += BYTES_AT_ONCE) {
    text += String.fromCharCode(...bytes.subarray(at, at + BYTES_AT_ONCE));
  }
  return btoa(text);
}

/** A level on squares as the text of a `.dd2vtt` file, which measures in cells from its picture's corner. */
export async function universalVtt(dungeon: Dungeon, level: Level, rasterise: Rasteriser): Promise<string> {
  const frame = frameOf(dungeon, level);
  const picture = pictureOf(dungeon, level);
  const cells = (pixels: number): number => Number((pixels / frame.grid).toFixed(4));
  const place = ([x, y]: Point): { x: number; y: number } => ({ x: cells(x), y: cells(y) });
  const walls = wallsOf(level)
    .map(({ ends, door, obstacle }) => ({ a: frame.pixel(ends[0]), b: frame.pixel(ends[1]), door, obstacle }))
    .filter(({ a, b }) => !samePoint(a, b));
  const lines = (some: typeof walls): object[] => some.map(({ a, b }) => [place(a), place(b)]);
  const { perCell } = measuresIn(dungeon.options);
  const ambient = Math.round(255 * (1 - environmentOf(dungeon).darknessLevel));
  return JSON.stringify({
    format: FORMAT,
    resolution: {
      map_origin: place([0, 0]),
      map_size: place([frame.width, frame.height]),
      pixels_per_grid: picture.grid,
    },
    line_of_sight: lines(walls.filter(({ door, obstacle }) => !door && !obstacle)),
    objects_line_of_sight: lines(walls.filter(({ obstacle }) => obstacle)),
    portals: walls
      .filter(({ door }) => door)
      .map(({ a, b }) => ({
        position: place(midpoint(a, b)),
        bounds: [place(a), place(b)],
        rotation: Number(Math.atan2(b[1] - a[1], b[0] - a[0]).toFixed(6)),
        // Importers make a window of one that is not closed, so a gate is a door too.
        closed: true,
        freestanding: false,
      })),
    // Colours are alpha, red, green and blue.
    environment: { baked_lighting: false, ambient_light: `ff${ambient.toString(16).padStart(2, "0").repeat(3)}` },
    lights: lightData(dungeon, level, frame).map(({ x, y, config: { bright, dim, color } }) => ({
      position: place([x, y]),
      range: Math.max(bright, dim) / perCell,
      intensity: 1,
      color: `ff${color.slice(1)}`,
      shadows: true,
    })),
    image: base64(await rasterise(picture)),
  });
}
