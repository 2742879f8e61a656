// The living rock round caves. It is one mass and no wall: it bulges past the wall line, and climbs away into the dark.
import { project } from "../../plan/boundary";
import { boxOf, cross, distance, edgesOf, overlap, grownBox, type Box } from "../../plan/geometry";
import type { Segment } from "../../plan/model";
import { addTo } from "../../util/lists";
import { luckAt, markOps } from "../marks";
import { clouds, drift, lumps } from "../noise";
import type { Coat, PaintOp } from "../ops";
import type { Patch } from "../patches";
import type { Site } from "../sites";
import { dot, rightOf, stepped, towards } from "../vectors";
import { inSteps, washOps, type Survey } from "../washes";
import type { DungeonRun } from "./runs";

export const ROCK_COLOUR = "#141210";
export const CRAGS = { file: "floors/crags" };

/** The least that rock stands inside the wall line, and the most that it shows behind it. In cells. */
export const [FOOT, BACK] = [0.07, 1.45];
const FAR = 1.7;

/** However narrow a way is, this much of it stays clear, where the walls allow. */
const CLEAR_WAY = 0.7;

/** How far a run is from the nearest of some others that faces it. */
function gapBefore({ from, to }: DungeonRun, others: readonly DungeonRun[]): number {
  const along = towards(from, to);
  const reach = grownBox(boxOf([from, to]), FAR);
  const gaps = others
    .filter(
      (other) => overlap(boxOf([other.from, other.to]), reach) && dot(towards(other.from, other.to), along) < -0.3,
    )
    .flatMap((other) => [
      ...[other.from, other.to].map((end) => (cross(from, to, end) > 0.01 ? project(end, [from, to]).away : FAR)),
      ...[from, to].map((end) =>
        cross(other.from, other.to, end) > 0.01 ? project(end, [other.from, other.to]).away : FAR,
      ),
    ]);
  return Math.min(FAR, ...gaps);
}

type Bulges = ReadonlyMap<DungeonRun, number>;

/** How much further than its foot each run may bulge. */
function bulgesOf(runs: readonly DungeonRun[]): Bulges {
  const together = new Map<unknown, DungeonRun[]>();
  for (const run of runs) addTo(together, run.space ?? run.doorway, run);
  return new Map(
    runs.map((run) => {
      const gap = gapBefore(run, together.get(run.space ?? run.doorway) ?? []);
      return [run, Math.max(0.05, (gap - CLEAR_WAY) / 2 - FOOT)];
    }),
  );
}

export interface Rockwork {
  patches: readonly Patch<Site>[];
  /** Those of the walls that are living rock. */
  runs: readonly DungeonRun[];
  /** What the rock must not swallow: props, stairs, doors and squeezes. */
  spared: readonly Segment[];
  coat: Coat;
  /** That of its shelves, if it has any. */
  floor?: Coat;
  /** A colour that stains it. */
  stain?: string;
  salt: number;
}

function surveysOf(
  patch: Patch<Site>,
  { runs, spared, salt }: Rockwork,
  bulges: Bulges,
): Record<"mass" | "dark" | "shelf", Survey> {
  const reach = grownBox(patch.box, FAR);
  const near = runs.filter(({ from, to }) => overlap(boxOf([from, to]), reach));
  const away = patch.distances(
    near.map(({ from, to }) => [from, to]),
    FAR,
  );
  const fromSpared = patch.distances(spared, 0.9);
  const clearAt = (at: number): number => Math.max(0, (fromSpared[at] as number) - 0.3);
  const swell = patch.sample((x, y, site, at) => {
    if (!site || (away[at] as number) > 0.9) return 0;
    const knobs = lumps(x, y, 1.05, salt) * 0.85 + lumps(x, y, 0.45, salt + 2) * 0.42 - 0.3;
    return Math.max(0, Math.min(1, knobs * (1.15 + drift(x, y, 2.6, salt + 4) * 0.8))) * (0.2 + clearAt(at) * 1.35);
  });
  const fromBulge = away.slice();
  for (const run of near) patch.lowerNear(fromBulge, [run.from, run.to], 0.9, bulges.get(run), swell);
  const footAt = (at: number): number => FOOT - (fromBulge[at] as number);
  // How far a sample has climbed from the wall line toward the dark, where it is 1.
  const climb = patch.sample((x, y, site, at) => {
    const cells = away[at] as number;
    if (site || cells > BACK + 0.2) return site ? 0 : FAR;
    return cells / (BACK * (0.52 + 0.26 * lumps(x, y, 1.1, salt + 5) + 0.5 * drift(x, y, 2.4, salt + 7)));
  });
  const behind = (at: number): number => Math.min((away[at] as number) + FOOT + 0.1, 1 - (climb[at] as number));
  const shelfAt = (x: number, y: number, at: number): number =>
    footAt(at) + (clouds(x, y, 3.4, salt + 8) * 3 + lumps(x, y, 0.6, salt + 10) * 0.3 - 0.1) * clearAt(at) * 1.6;
  return {
    mass: [patch, patch.sample((_x, _y, site, at) => (site ? footAt(at) : behind(at)))],
    dark: [
      patch,
      patch.sample((_x, _y, _site, at) =>
        (climb[at] as number) < 1.5 && (away[at] as number) < BACK + 0.15 ? (climb[at] as number) : NaN,
      ),
    ],
    shelf: [
      patch,
      patch.sample((x, y, site, at) => (!site ? NaN : (away[at] as number) < 1.6 ? shelfAt(x, y, at) : -1)),
    ],
  };
}

/** Stones that have broken from the rock lie at its foot, and most where it meets masonry or turns a corner. */
function screeOps(run: DungeonRun, bulge: number, spared: readonly Box[], salt: number): PaintOp[] {
  const { from, to, after } = run;
  const [along, long] = [towards(from, to), distance(from, to)];
  const isNook = after && dot(rightOf(along), after) > 0.6;
  const count = Math.round(long / 0.8);
  return Array.from({ length: bulge < 0.3 ? 0 : count }, (_, i) => {
    const at = stepped(stepped(from, along, ((i + 0.5) * long) / count), rightOf(along), 0.34);
    const luck = luckAt(at, salt);
    const share = isNook && i === count - 1 ? 0.7 : 0.16 + drift(at[0], at[1], 3, salt + 12) * 0.7;
    const box = grownBox(boxOf([at]), 0.45);
    if (luck(50) > share || spared.some((other) => overlap(other, box))) return [];
    return markOps("wear/scree", 0.55 + luck(51) * 0.55, luck, { at, layer: "wall" });
  }).flat();
}

/** The edges of what stands in a site. */
export const sparedIn = ({ features }: Site): Segment[] =>
  features.flatMap(({ kind, corners }) => (kind === "block" || kind === "alcove" ? [] : edgesOf(corners)));

export function rockOps(work: Rockwork): PaintOp[] {
  const { patches, runs, coat, floor, stain } = work;
  const bulges = bulgesOf(runs);
  const spared = work.spared.map((edge) => grownBox(boxOf(edge), 0.01));
  const surveys = patches.map((patch) => surveysOf(patch, work, bulges));
  const all = (name: keyof (typeof surveys)[number]): Survey[] => surveys.map((survey) => survey[name]);
  return [
    ...washOps("shelf", floor ? all("shelf") : [], "ground", [
      { above: -0.05, coat: "#000000", alpha: 0.36, shift: [0.03, 0.04] },
      { above: 0, coat: floor ?? coat },
      { above: 0, coat, alpha: 0.35 },
    ]),
    ...washOps("rock", all("mass"), "wall", [
      { above: 0, coat: "#000000", alpha: 0.3, shift: [0.09, 0.12], layer: "shadow" },
      { above: 0, coat: ROCK_COLOUR, width: 0.06 },
      { above: 0, coat },
      ...(stain ? [{ above: 0, coat: stain, alpha: 0.2 }] : []),
    ]),
    ...washOps("dark", all("dark"), "wall", [
      ...inSteps(ROCK_COLOUR, 0.27, 0.16, 0.34),
      ...inSteps(ROCK_COLOUR, 0.42, 0.54, 0.76),
    ]),
    ...[...bulges].flatMap(([run, bulge]) => screeOps(run, bulge, spared, work.salt)),
  ];
}
