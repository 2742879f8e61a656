// What has happened to a level since it was built: water, soot, moss, fallen stone and litter.
import { inset } from "../../art/kit/shapes";
import { distance, midpoint } from "../../plan/geometry";
import type { Point } from "../../plan/model";
import { FATES, type FateKind } from "../../plan/stock";
import type { FloorKind } from "../dungeon/fabrics";
import { clouds, drift } from "../noise";
import type { PaintOp } from "../ops";
import { patchesOf, PITCH, type Patch, type Tract } from "../patches";
import type { Site } from "../sites";
import { washOps, type Survey } from "../washes";
import { SHORE, type FateLook } from "./looks";
import { strengthsOf } from "./strength";
import { rippleOps, strewingOps } from "./strewing";

export interface FateScene {
  sites: readonly Site[];
  looks: Record<FateKind, FateLook>;
  /** Differs from one level to the next. */
  salt: number;
  floorIn?: (site: Site) => FloorKind;
  /** A colour that fouls its water. */
  murk?: string;
  /** Rooms share their walls, so each is painted by itself and no coat covers a wall. */
  apart?: boolean;
}

/** Where the floor rises out of water: at the top of a stair, and under a fire that still burns. */
const islandsIn = ({ features }: Site): Point[] =>
  features.flatMap(({ kind, way, lit, prop, corners: [a, b, c, d] }) => {
    if (kind === "entrance") return [midpoint(a, d)];
    if (kind === "stairs" && way === "up") return [midpoint(b, c)];
    return lit && prop === "campfire" ? [midpoint(a, c)] : [];
  });

interface Plot extends Tract {
  site: Site;
}

/** A coat ends up to one sample beyond its floor, which would be in the next room. */
function patchesWithin(site: Site): Patch<Plot>[] {
  const plot = { site, outline: inset(site.outline, PITCH) };
  return patchesOf([plot], [plot], 0);
}

function opsOf(kind: FateKind, { sites, looks, salt, floorIn, murk, apart }: FateScene): PaintOp[] {
  const strengths = strengthsOf(sites, kind);
  const reached = [...strengths.keys()];
  if (!reached.length) return [];
  const look = looks[kind];
  const islands = new Map(reached.map((site) => [site, kind === "flooded" && !apart ? islandsIn(site) : []]));
  const levelAt = (x: number, y: number, site: Site): number => {
    const strength = strengths.get(site)?.([x, y]) ?? 0;
    if (strength <= 0) return 0;
    const frayed = (drift(x, y, 0.7, salt + 2) * 0.6 + drift(y, x, 0.3, salt + 3) * 0.4) * look.fray;
    let level = strength + (clouds(x, y, look.span, salt) * look.patchy + frayed) * Math.min(1, strength * 4);
    for (const top of islands.get(site) ?? [])
      level = Math.min(level, 0.3 * distance([x, y], top) + drift(x, y, 1.3, salt) * 0.25);
    return level;
  };
  const tracts = sites.map((site): Plot => ({ site, outline: site.outline, holes: site.holes }));
  const patches = apart
    ? reached.flatMap(patchesWithin)
    : patchesOf(
        tracts,
        tracts.filter(({ site }) => strengths.has(site)),
      );
  const survey = (patch: Patch<Plot>, withWalls?: boolean): Survey => [
    patch,
    patch.sample((x, y, plot) => (plot ? levelAt(x, y, plot.site) : NaN), withWalls),
  ];
  const floors = patches.map((patch) => survey(patch));
  const walls = look.over && !apart ? patches.map((patch) => survey(patch, true)) : floors;
  return [
    ...washOps(kind, floors, "cover", look.floor),
    ...washOps("murk", floors, "water", murk && kind === "flooded" ? [{ above: SHORE, coat: murk, alpha: 0.26 }] : []),
    ...[...strengths].flatMap(([site, strengthAt]) =>
      kind === "flooded"
        ? rippleOps(site, (at) => levelAt(...at, site))
        : strewingOps({ site, strengthAt, floor: floorIn?.(site), apart, salt }, look),
    ),
    ...washOps(`${kind} over`, walls, "fitting", look.over ?? []),
  ];
}

export const fateOps = (scene: FateScene): PaintOp[] => FATES.flatMap((kind) => opsOf(kind, scene));
