import type { Doorway, Level } from "../plan/model";
import { wallsOf } from "../plan/walls";
import type { Frame } from "./frame";
import { documentId } from "./ids";

const [PASSES, BLOCKS] = [0, 20] as const;
const [DOOR, SECRET_DOOR] = [1, 2] as const;
const [CLOSED, LOCKED] = [0, 2] as const;

type Sense = typeof PASSES | typeof BLOCKS;

/** A plain wall leaves all but its ends to Foundry's defaults, which block everything. */
export interface WallData {
  _id: string;
  c: [number, number, number, number];
  door?: typeof DOOR | typeof SECRET_DOOR;
  ds?: typeof CLOSED | typeof LOCKED;
  doorSound?: string;
  move?: Sense;
  sight?: Sense;
  light?: Sense;
  sound?: Sense;
  flags?: { tabledelve: { doorway: string } };
}

function soundOf({ kind, strength, revealed }: Doorway): string {
  if (kind === "secret" || revealed) return "stoneBasic";
  if (kind === "gate") return "jail";
  if (kind === "portcullis") return "slidingMetalHeavy";
  return strength ? { weak: "woodCreaky", strong: "woodHeavy" }[strength] : "woodBasic";
}

function doorFields(doorway: Doorway): Omit<WallData, "_id" | "c"> {
  const sense = doorway.kind === "gate" || doorway.kind === "portcullis" ? PASSES : BLOCKS;
  return {
    door: doorway.kind === "secret" ? SECRET_DOOR : DOOR,
    ds: doorway.lock ? LOCKED : CLOSED,
    doorSound: soundOf(doorway),
    move: BLOCKS,
    sight: sense,
    light: sense,
    sound: sense,
    flags: { tabledelve: { doorway: doorway.id } },
  };
}

export function wallData(level: Level, frame: Frame): WallData[] {
  return wallsOf(level)
    .map(({ id, ends: [a, b], doorway }): WallData => ({
      _id: documentId("wall", id),
      c: [...frame.pixel(a), ...frame.pixel(b)],
      ...(doorway && doorFields(doorway)),
    }))
    .filter(({ c }) => c[0] !== c[2] || c[1] !== c[3]);
}
