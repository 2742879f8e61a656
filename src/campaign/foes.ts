import type { Encounter } from "./model";

const MR_PER_DIE = 10;
const MORALE_PER_FAILURE = 10;

export const sum = (numbers: readonly number[]): number => numbers.reduce((total, next) => total + next, 0);

/** What creatures with these ratings roll together. */
export const strengthOf = (ratings: readonly number[]): { dice: number; adds: number } => ({
  dice: sum(ratings.map((mr) => Math.floor(mr / MR_PER_DIE) + 1)),
  adds: sum(ratings.map((mr) => Math.ceil(mr / 2))),
});

/** The foes' remaining MR, their dice and adds, and the targets of morale and enticing. */
export function foesOf(encounter: Encounter): {
  mr: number;
  dice: number;
  adds: number;
  morale: number;
  entice: number;
} {
  const mr = sum(encounter.foes);
  return {
    mr,
    ...strengthOf(encounter.foes),
    morale: mr + MORALE_PER_FAILURE * encounter.moraleFailures,
    entice: encounter.mr + 1,
  };
}
