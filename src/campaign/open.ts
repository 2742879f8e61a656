import type { ActionType, Campaign, Way } from "./model";

/** The actions that `step` accepts now, those that carry play on first. */
export declare function actionsOpen(campaign: Campaign): ActionType[];
/** Where "move" can go now. */
export declare function waysOpen(campaign: Campaign): Way[];
export declare function movesLeft(campaign: Campaign): number;
