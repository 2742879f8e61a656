import { kindOf } from "../plan/kind";
import { MATERIALS, type Doorway, type DoorwayType, type Dungeon, type Level, type Segment } from "../plan/model";
import { wallsOf, type Wall } from "../plan/walls";
import type { Frame } from "./frame";
import { documentId } from "./ids";

/** The second of these stops a line at the second such wall that it crosses. */
const [PASSES, BLOCKS_BEYOND, BLOCKS] = [0, 10, 20] as const;
const [DOOR, SECRET_DOOR] = [1, 2] as const;
const [CLOSED, LOCKED] = [0, 2] as const;

/**
 * A wall's `dir` that stops only what comes from the left of someone walking along it. A door's wall runs from left to
 * right as seen on the way through, so that is the far side. Foundry's documentation leaves the side to be inferred.
 */
const STOPS_FROM_LEFT = 1;

type Sense = typeof PASSES | typeof BLOCKS_BEYOND | typeof BLOCKS;

/** A plain wall leaves all but its ends to Foundry's defaults, which block everything. */
export interface WallData {
  _id: string;
  c: [number, number, number, number];
  door?: typeof DOOR | typeof SECRET_DOOR;
  ds?: typeof CLOSED | typeof LOCKED;
  doorSound?: string;
  dir?: typeof STOPS_FROM_LEFT;
  move?: Sense;
  sight?: Sense;
  light?: Sense;
  sound?: Sense;
  flags?: { tabledelve: { doorway: string; role?: "unexplored" } | { cap: string } };
}

const MATERIAL_SOUNDS: Record<(typeof MATERIALS)[number], Record<"weak" | "strong", string>> = {
  wood: { weak: "woodCreaky", strong: "woodHeavy" },
  stone: { weak: "stoneSandy", strong: "stoneRocky" },
  iron: { weak: "metal", strong: "metal" },
  paper: { weak: "slidingWood", strong: "slidingWood" },
  brass: { weak: "metal", strong: "metal" },
  mirror: { weak: "magicDoor", strong: "magicDoor" },
  force: { weak: "magicWall", strong: "magicWall" },
};

/** Foundry can only show a door sliding if it has a picture, so it is heard to. */
const STATION_SOUNDS: Record<Exclude<DoorwayType, "drop"> | "normal" | "tram", string> = {
  normal: "futuristicFast",
  wide: "futuristicHydraulic",
  airlock: "slidingMetal",
  secure: "slidingMetalHeavy",
  sealed: "slidingMetalHeavy",
  tram: "slidingModern",
};

function soundOf({ kind, type, strength, material, revealed }: Doorway, dungeon: Dungeon): string {
  if (kindOf(dungeon).poweredDoors) return STATION_SOUNDS[type && type !== "drop" ? type : "normal"];
  if (kind === "secret" || revealed) return "stoneBasic";
  if (kind === "gate") return "jail";
  if (kind === "portcullis") return "slidingMetalHeavy";
  return strength ? MATERIAL_SOUNDS[MATERIALS.find((known) => known === material) ?? "wood"][strength] : "woodBasic";
}

function doorData(_id: string, c: WallData["c"], doorway: Doorway, dungeon: Dungeon): WallData {
  const { id, kind, type, lock, unexplored } = doorway;
  const sense = kind === "gate" || kind === "portcullis" ? PASSES : BLOCKS;
  return {
    _id,
    c,
    door: kind === "secret" ? SECRET_DOOR : DOOR,
    ds: lock || type === "secure" || type === "sealed" ? LOCKED : CLOSED,
    doorSound: soundOf(doorway, dungeon),
    move: BLOCKS,
    sight: sense,
    light: sense,
    sound: sense,
    flags: { tabledelve: unexplored ? { doorway: id, role: "unexplored" } : { doorway: id } },
  };
}

const sensing = (_id: string, c: WallData["c"], sense: Sense): WallData => ({
  _id,
  c,
  move: BLOCKS,
  sight: sense,
  light: sense,
  sound: sense,
});

function endsOf(segment: Segment, frame: Frame): WallData["c"] {
  const from = frame.pixel(segment[0]);
  const to = frame.pixel(segment[1]);
  return [from[0], from[1], to[0], to[1]];
}

function dataOf({ id, ends, door, doorway, obstacle, cap }: Wall, dungeon: Dungeon, frame: Frame): WallData {
  const _id = documentId("wall", id);
  const c = endsOf(ends, frame);
  if (cap) return { _id, c, flags: { tabledelve: { cap } } };
  if (doorway) return doorData(_id, c, doorway, dungeon);
  if (door) return { ...sensing(_id, c, BLOCKS), door: DOOR, ds: CLOSED, doorSound: STATION_SOUNDS.tram };
  if (obstacle?.blocks === "movement") return sensing(_id, c, PASSES);
  // Players see a machine, and nothing behind it. Plain walls would leave a black box in its place.
  return obstacle?.symbol || obstacle?.kind === "prop" ? sensing(_id, c, BLOCKS_BEYOND) : { _id, c };
}

/** An open door stops nothing, so a one-way door has a second wall lying on it. While it is unexplored, its cap serves. */
function oneWayWall({ id, sill }: Doorway, frame: Frame): WallData {
  return { ...sensing(documentId("wall", `${id} one way`), endsOf(sill, frame), PASSES), dir: STOPS_FROM_LEFT };
}

export function wallData(dungeon: Dungeon, level: Level, frame: Frame): WallData[] {
  return wallsOf(level)
    .map((wall) => dataOf(wall, dungeon, frame))
    .filter(({ c }) => c[0] !== c[2] || c[1] !== c[3])
    .concat(
      level.doorways
        .filter(({ oneWay, unexplored }) => oneWay && !unexplored)
        .map((doorway) => oneWayWall(doorway, frame)),
    );
}
