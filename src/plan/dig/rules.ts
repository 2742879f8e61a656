import type { RollRecord } from "../../tables/model";
import type { Roller } from "../../tables/roller";
import type { Content, Doorway, Feature } from "../model";
import type { Shape } from "../shapes";

/** Eighths of a turn to the right of the way one is facing. */
export const SIDES = { left: -2, ahead: 0, right: 2, behind: 4 } as const;

/** Something rolled. The fitting notes its departures on the last of its rolls. */
interface Rolled {
  rolls: RollRecord[];
}

export interface PassageSpec extends Rolled {
  /** In cells. */
  width: number;
  /** In feet. */
  height: number;
}

export interface OpeningSpec extends Rolled {
  opening: Pick<Feature, "kind" | "way" | "lands">;
}

export interface RoomSpec extends Rolled {
  shape: Shape;
  height: number;
  /** The roll on which a change of size is noted. */
  sizeRoll: RollRecord;
  exits: { side: number; roll: RollRecord }[];
  openings: OpeningSpec[];
}

export interface ContentsSpec extends Rolled {
  contents: Content[];
}

export interface DoorSpec extends Rolled {
  door: Pick<Doorway, "kind" | "lock" | "strength">;
}

export interface BeyondSpec extends Rolled {
  beyond: "room" | "passage" | "parallel";
}

export type Move =
  | { type: "straight"; cells: number }
  | { type: "turn"; by: number; curved: boolean }
  | { type: "branch"; by: number; arm: PassageSpec }
  | { type: "junction"; arms: { by: number; arm: PassageSpec }[] }
  | { type: "alcove"; side: number }
  | { type: "elevation"; kind: "steps" | "slope" | "ladder"; way: "up" | "down" }
  | { type: "doors"; sides: number[] }
  | { type: "opening"; opening: OpeningSpec["opening"] }
  | { type: "room" }
  | { type: "end" };

export interface MoveSpec extends Rolled {
  move: Move;
}

/** What a ruleset tells the fitting. It rolls; the fitting decides what there is room for. */
export interface DigRules {
  passage(roller: Roller): PassageSpec;
  move(roller: Roller): MoveSpec;
  room(roller: Roller): RoomSpec;
  door(roller: Roller): DoorSpec;
  beyond(roller: Roller): BeyondSpec;
  contents(roller: Roller, of: "room" | "passage"): ContentsSpec;
}
