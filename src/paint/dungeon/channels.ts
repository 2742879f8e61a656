// A sewer's channels, which run down the middle of its wider passages and meet at their junctions.
import { project, stretchesOf } from "../../plan/boundary";
import { areaOf, distance, edgesOf, midpoint, simplified } from "../../plan/geometry";
import { FEET_PER_CELL, isCave, isRoom, type Level, type Segment, type Space } from "../../plan/model";
import { addTo } from "../../util/lists";
import { linesAt } from "../contours";
import { clouds, drift } from "../noise";
import type { PaintOp } from "../ops";
import { filled, patchesOf, type Patch } from "../patches";
import type { Site } from "../sites";
import { spriteOps } from "../sprites";
import { stripsAlong } from "../strips";
import { rightOf, stepped, towards } from "../vectors";
import { inSteps, washOps, type Survey, type Wash } from "../washes";

/** In feet. */
const NARROWEST = 10;
/** In cells. */
const SHORTEST = 5;
/** The dry floor round a stair or a pillar, in cells. */
const FOOTING = 0.3;
/** No sample is further than this from the water's edge, as far as the edge is concerned. */
const DEEP = 0.5;

/** What fouls a sewer's water. */
export const MURK = "#55571f";

const WATER: readonly Wash[] = [
  { above: 0, coat: { file: "floors/water" }, alpha: 0.74 },
  { above: 0, coat: MURK, alpha: 0.36 },
  { above: 0, coat: "#000000", alpha: 0.16, width: 0.44 },
  { above: 0, coat: "#000000", alpha: 0.24, width: 0.24 },
];
const SLUDGE = inSteps("#101c12", 0.13, 0, 0.1);
const SCUM: readonly Wash[] = [
  { above: 0, coat: "#8a9440", alpha: 0.25 },
  { above: 0.07, coat: { file: "floors/moss" }, alpha: 0.7 },
];

const widthOf = (space?: Space): number =>
  !space || isRoom(space) || isCave(space) || space.width < NARROWEST ? 0 : space.width / FEET_PER_CELL;

/** From the wall line to the water. A token has a whole cell to stand on wherever there is room for that. */
const walkwayIn = (width: number): number => (width < 3 ? 0.64 : Math.max(1, width / 2 - 1));

/** The edges that water keeps `margin` from, and the lines that it follows whatever they say. */
interface Bed {
  banks: (readonly [Segment, margin: number])[];
  spurs: (readonly [Segment, halfWidth: number])[];
}

/** Half the width of the channel that goes through a mouth, if any does. */
function halfWidthAt(site: Site, { mouth, site: beyond, doorway }: Site["joins"][number]): number {
  if (doorway.kind === "door") return 0;
  const between = site.space ? beyond : site;
  const ends = between.space ? [site, beyond] : between.joins.map((join) => join.site);
  const width = ends.length < 2 ? 0 : Math.min(distance(...mouth), ...ends.map(({ space }) => widthOf(space)));
  return width < NARROWEST / FEET_PER_CELL - 0.2 ? 0 : width / 2 - walkwayIn(width);
}

function bedOf(site: Site, walls: readonly Segment[]): Bed {
  const width = widthOf(site.space);
  const walkway = walkwayIn(width);
  const bed: Bed = { banks: [], spurs: [] };
  const open = new Set<Segment>();
  for (const join of site.joins) {
    const half = halfWidthAt(site, join);
    if (!half) continue;
    const middle = midpoint(...join.mouth);
    const other = join.site.space && widthOf(join.site.space);
    if (!site.space)
      bed.spurs.push([
        [middle, midpoint(...(site.mouths.find((mouth) => distance(midpoint(...mouth), middle) > 0.1) ?? join.mouth))],
        half,
      ]);
    else if (other && other >= width && Math.abs(distance(...join.mouth) / width - 1.2) < 0.3) open.add(join.mouth);
    else bed.spurs.push([[middle, stepped(middle, rightOf(towards(...join.mouth)), walkway + 0.3)], half]);
  }
  // In a short passage by itself, it would be a mere basin.
  if (!width || (!open.size && !bed.spurs.length && areaOf(site.outline) < SHORTEST * width)) return bed;
  const isOpen = (mouth: Segment): boolean => [...open].some(([from]) => distance(from, mouth[0]) < 0.01);
  for (const edge of [...walls, ...site.mouths.filter((mouth) => !isOpen(mouth))]) bed.banks.push([edge, walkway]);
  for (const { kind, corners } of site.features) {
    if (kind === "prop" || kind === "gallery" || kind === "alcove") continue;
    const margin = kind === "block" ? walkwayIn(0) : FOOTING;
    for (const edge of edgesOf(corners)) bed.banks.push([edge, margin]);
    // Its middle is dry too, however large it is.
    const middles: Segment = [midpoint(corners[0], corners[3]), midpoint(corners[1], corners[2])];
    const [wide, long] = [distance(corners[0], corners[3]), distance(...middles)];
    const inward = towards(...middles);
    const half = Math.min(wide, long) * 0.49;
    const spine: Segment =
      wide < long
        ? [stepped(middles[0], inward, half), stepped(middles[1], inward, -half)]
        : [
            stepped(midpoint(corners[0], corners[1]), rightOf(inward), half),
            stepped(midpoint(corners[2], corners[3]), rightOf(inward), -half),
          ];
    bed.banks.push([spine, half + margin]);
  }
  return bed;
}

/** How far each sample lies inside the water's edge. */
function surveyOf(patch: Patch<Site>, beds: ReadonlyMap<Site, Bed>): Survey {
  const depths = new Map(
    patch.tracts.map((site) => {
      const { banks = [], spurs = [] } = beds.get(site) ?? {};
      const fromBanks = filled(banks.length ? DEEP : -DEEP);
      const fromSpurs = filled(Infinity);
      for (const [bank, margin] of banks) patch.lowerNear(fromBanks, bank, margin + DEEP, margin);
      for (const [spur, half] of spurs) patch.lowerNear(fromSpurs, spur, half + DEEP, half);
      return [site, (at: number) => Math.max(fromBanks[at] as number, -(fromSpurs[at] as number))];
    }),
  );
  return [patch, patch.sample((_x, _y, site, at) => (site && depths.get(site)?.(at)) ?? -DEEP)];
}

/** Where a channel ends with its passage, the water goes down a drain. */
function drainOps({ space, outline }: Site, { banks, spurs }: Bed): PaintOp[] {
  const width = widthOf(space);
  const walkway = walkwayIn(width);
  const side = Math.min(1.3, width - 2 * walkway + 0.1);
  return edgesOf(simplified(outline)).flatMap((end) => {
    if (Math.abs(distance(...end) - width) > 0.2) return [];
    const along = towards(...end);
    const at = stepped(midpoint(...end), rightOf(along), walkway + side / 2 - 0.05);
    const clearances = banks.map(([bank, margin]) => project(at, bank).away - margin);
    const isClosed = banks.some(([bank]) => project(stepped(end[0], along, width / 2 - 0.1), bank).away < 0.11);
    if (!isClosed || Math.min(...clearances) < side / 2 - 0.1 || spurs.some(([spur]) => project(at, spur).away < side))
      return [];
    return spriteOps("props/grate", { at, along, size: [side, side], layer: "channel" });
  });
}

export function channelOps(level: Level, sites: readonly Site[], salt: number): PaintOp[] {
  const walls = new Map<Space | undefined, Segment[]>();
  for (const { space, points } of stretchesOf(level))
    for (const edge of edgesOf(points).slice(0, -1)) addTo(walls, space, edge);
  const beds = new Map(sites.map((site) => [site, bedOf(site, walls.get(site.space) ?? [])]));
  const wet = [...beds].flatMap(([site, { banks, spurs }]) => (banks.length || spurs.length ? [site] : []));
  const surveys = patchesOf(sites, wet, 0).map((patch) => surveyOf(patch, beds));
  const onWater = (valueAt: (x: number, y: number, depth: number) => number): Survey[] =>
    surveys.map(([patch, depths]) => [
      patch,
      patch.sample((x, y, _, at) => {
        const depth = depths[at] as number;
        return Math.min(depth, depth < -0.3 ? 0 : valueAt(x, y, depth));
      }),
    ]);
  const sludge = onWater((x, y, depth) => clouds(x, y, 2.2, salt + 30) + depth * 0.15);
  const scum = onWater(
    (x, y, depth) => clouds(x, y, 1.8, salt + 32) + drift(x, y, 0.3, salt + 34) * 0.25 - depth * 0.55 + 0.04,
  );
  return [
    ...washOps("channel", surveys, "channel", WATER),
    ...washOps("sludge", sludge, "channel", SLUDGE),
    ...washOps("scum", scum, "channel", SCUM),
    ...[...beds].flatMap(([site, bed]) => drainOps(site, bed)),
    ...surveys
      .flatMap(([patch, depths]) => linesAt(patch, depths, -0.03))
      .flatMap((line) => stripsAlong("strips/gutter", line, { layer: "channel", band: [-0.14, 0.14] })),
  ];
}
