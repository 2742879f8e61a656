import * as seen from "./plan/seen";
import type { Dungeon } from "./plan/model";
import { checkDungeon } from "./saved/check";

import * as seen from "./plan/seen";
import type { Dungeon } from "./plan/model";
import { checkDungeon } from "./saved/check";
/** The ids of the exits that lead to unseen spaces. */
export const unexplored = (dungeon: Dungeon): string[] => seen.unexplored(checkDungeon(dungeon));
/** The dungeon after opening one of those exits. */
export const explore = (dungeon: Dungeon, exitId: string): Dungeon => seen.explore(checkDungeon(dungeon), exitId);
/** The ids of the exits that lead to unseen spaces. */
export const unexplored = (dungeon: Dungeon): string[] => seen.unexplored(checkDungeon(dungeon));

/** The dungeon after opening one of those exits. */
export const explore = (dungeon: Dungeon, exitId: string): Dungeon => seen.explore(checkDungeon(dungeon), exitId);
