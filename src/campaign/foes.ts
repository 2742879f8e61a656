import type { Encounter } from "./model";

/** The foes' remaining MR, their dice and adds, and the targets of morale and enticing. */
export declare function foesOf(encounter: Encounter): {
  mr: number;
  dice: number;
  adds: number;
  morale: number;
  entice: number;
};
