import type { Feature } from "../plan/feature";
import { cornersOf } from "../plan/geometry";
import {
  featuresOf,
  isDifficult,
  spacesOf,
  type Dungeon,
  type Level,
  type Point,
  type Room,
  type Space,
} from "../plan/model";
import { ZONE_COLOURS, type Zone } from "../plan/skirmish/model";
import { farEndOf, receives } from "../plan/stack/ends";
import { t } from "../text/translate";
import { REGION_VISIBILITY, type OneOf } from "./constants";
import type { Frame } from "../art/frame";
import { documentId } from "./ids";
import { titleOf } from "./key/key";
import { elevationsOf, levelIdOf, sceneIdOf, scopedId, type Elevations, type SceneLayout } from "./layout";
import { isTwoWay, levelsJoinedBy, stairwellsOf, wholeCells, type Stairwell } from "./stairwells";
import type { Generation, Target } from "./target";

const COLOURS = { trap: "#b3261e", way: "#2f7fd1", slow: "#c98a1b" };
const SLOW_COST = 2;

type Destination = { destination: string } | { destinations: [string] };

type RegionBehaviorData = { _id: string; name: string } & (
  | { type: "pauseGame"; system: { once: true } }
  | { type: "teleportToken"; system: Destination & { choice: true } }
  | { type: "changeLevel"; system: Record<string, never> }
  | { type: "modifyMovementCost"; system: { difficulties: { walk: number } } }
);

export interface RegionData {
  _id: string;
  /** In the one Scene. */
  levels?: string[];
  elevation?: Elevations;
  name: string;
  color: string;
  shapes: { type: "polygon"; points: number[] }[];
  /** Always sent, because Foundry 14 shows a region to more people by default. */
  visibility: OneOf<typeof REGION_VISIBILITY>;
  locked: true;
  behaviors: RegionBehaviorData[];
  /** `exit` is the id of a way that is unexplored. */
  flags?: { tabledelve: { role: "arrival" | "deployment" } | { exit: string } };
}

/** A region whose place is still in cells. */
interface RegionPlan extends Pick<RegionData, "name" | "color" | "behaviors" | "flags"> {
  id: string;
  rings: Point[][];
  /** Players see it too. */
  isShown?: boolean;
  /** The levels that it is on, from the top down, if there are several. */
  joins?: number[];
}

export const regionId = (id: string): string => documentId("region", id);

/** Each pauses the game the first time that a player's token enters it. */
function trapAreas(space: Space): RegionPlan[] {
  return space.features
    .filter(({ kind }) => kind === "trap")
    .map(({ id, corners }) => ({
      id,
      name: t("map.trapRegion", { place: titleOf(space) }),
      color: COLOURS.trap,
      rings: [corners],
      behaviors: [{ _id: documentId("pause", id), name: t("map.pause"), type: "pauseGame", system: { once: true } }],
    }));
}

function wayAreas(dungeon: Dungeon, feature: Feature, foundry: Generation, layout: SceneLayout): RegionPlan[] {
  const { id, kind, way = "down", unexplored } = feature;
  const end = farEndOf(dungeon, feature);
  if (!end && (!unexplored || kind === "landing")) return [];
  if (end && layout.oneScene && isTwoWay(feature)) return [];
  // Foundry's prompt may show a player this name, so it says nothing of the room.
  const name = kind === "landing" ? t("map.ways.landing") : t(`map.ways.${way}`, { way: t(`map.ways.kinds.${kind}`) });
  const area = { id, name, color: COLOURS.way, rings: [cornersOf(wholeCells(feature), 1)] };
  if (!end) return [{ ...area, behaviors: [], flags: { tabledelve: { exit: id } } }];
  const { number } = end.level;
  const uuid = `Scene.${sceneIdOf(layout, number)}.Region.${scopedId(layout, number, regionId(end.feature.id))}`;
  const teleport: RegionBehaviorData = {
    _id: documentId("teleport", id),
    name: t("map.teleport", { level: number }),
    type: "teleportToken",
    system: { ...(foundry === 13 ? { destination: uuid } : { destinations: [uuid] }), choice: true },
  };
  const behaviors = kind === "landing" ? [] : [teleport];
  return [{ ...area, behaviors, ...(receives(feature) && { flags: { tabledelve: { role: "arrival" } } }) }];
}

/** It has the id of its top end. Foundry asks whoever enters it which of its Levels to go to. */
function stairwellArea(well: Stairwell): RegionPlan {
  const { id, kind } = well.ends[0].feature;
  return {
    id,
    name: t(`map.ways.kinds.${kind}`),
    color: COLOURS.way,
    rings: well.boxes.map((box) => cornersOf(box, 1)),
    behaviors: [{ _id: documentId("changeLevel", id), name: t("map.changeLevel"), type: "changeLevel", system: {} }],
    flags: { tabledelve: { role: "arrival" } },
    joins: levelsJoinedBy(well),
  };
}

/** One to a room, because the costs of regions that overlap multiply. */
function slowAreas(room: Room): RegionPlan[] {
  const { id, outline, features, crawl } = room;
  const rough = features.filter((feature) => feature.difficult);
  const whole = crawl || isDifficult(room) || rough.some(({ kind }) => kind === "waste");
  if (!whole && !rough.length) return [];
  const name = t(crawl ? "map.crawlway" : "map.difficult");
  const system = { difficulties: { walk: SLOW_COST } };
  return [
    {
      id: `${id} slow`,
      name,
      color: COLOURS.slow,
      rings: whole ? [outline] : rough.map(({ corners }) => corners),
      behaviors: [{ _id: documentId("cost", id), name, type: "modifyMovementCost", system }],
    },
  ];
}

const zoneArea = ({ side, box }: Zone): RegionPlan => ({
  id: `zone ${side}`,
  name: t(`map.station.legend.zone${side}`),
  color: ZONE_COLOURS[side],
  rings: [cornersOf(box)],
  behaviors: [],
  flags: { tabledelve: { role: "deployment" } },
  isShown: true,
});

function placeOn(layout: SceneLayout, numbers: readonly number[]): Pick<RegionData, "levels" | "elevation"> {
  const spans = numbers.map((number) => elevationsOf(layout, number));
  return {
    levels: numbers.map((number) => levelIdOf(layout, number)),
    elevation: {
      bottom: Math.min(...spans.map(({ bottom }) => bottom)),
      top: Math.max(...spans.map(({ top }) => top)),
    },
  };
}

/** A level's ways to other levels, its zones, its slow ground and, if the GM asked for them, its traps. */
export function regionData(dungeon: Dungeon, level: Level, frame: Frame, target: Target): RegionData[] {
  const { foundry, instance, layout = { instance, oneScene: false } } = target;
  const wells = layout.oneScene ? stairwellsOf(dungeon) : [];
  return [
    ...wells.filter(({ ends }) => ends[0].level.number === level.number).map(stairwellArea),
    ...featuresOf(level).flatMap((feature) => wayAreas(dungeon, feature, foundry, layout)),
    ...(level.zones ?? []).map(zoneArea),
    ...level.rooms.flatMap(slowAreas),
    ...(dungeon.options.trapRegions ? spacesOf(level).flatMap(trapAreas) : []),
  ].map(({ id, rings, isShown, joins = [level.number], ...rest }) => ({
    _id: scopedId(layout, level.number, regionId(id)),
    ...rest,
    ...(layout.oneScene && placeOn(layout, joins)),
    shapes: rings.map((ring) => ({ type: "polygon", points: ring.flatMap((point) => frame.pixel(point)) })),
    visibility: isShown ? REGION_VISIBILITY.ALWAYS : REGION_VISIBILITY.LAYER,
    locked: true,
  }));
}
