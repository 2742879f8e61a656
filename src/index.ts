import type { Dungeon } from "./plan/model";
import * as seen from "./plan/seen";
import { checkDungeon } from "./saved/check";

export { savingRoll, type SavingRoll } from "./dice/saving-roll";
export { toDocuments, type Documents } from "./documents/documents";
export type { Target } from "./documents/target";
export type { Dungeon } from "./plan/model";
export { generate } from "./rulesets/generate";
export { rerollRoom } from "./rulesets/reroll";
export type { Request } from "./rulesets/request";

/** The ids of the exits that lead to unseen spaces. */
export const unexplored = (dungeon: Dungeon): string[] => seen.unexplored(checkDungeon(dungeon));

/** The dungeon after opening one of those exits. */
export const explore = (dungeon: Dungeon, exitId: string): Dungeon => seen.explore(checkDungeon(dungeon), exitId);
