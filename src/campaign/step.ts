import type { Action, Campaign, Outcome } from "./model";

/** The campaign after an action, and its report. `campaign` is unchanged, so undo is keeping it. Throws `InputError`. */
export declare function step(campaign: Campaign, action: Action): Outcome;
