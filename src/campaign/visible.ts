import type { Campaign } from "./model";

/** A copy for display, with no hidden site (so find sites by `id`), hidden link, unsearched note or unknown curse. */
export declare function visible(campaign: Campaign): Campaign;
/** What the party should do next, in a sentence. */
export declare function goalOf(campaign: Campaign): string | undefined;
/** Where the party is, in a few words. */
export declare function placeOf(campaign: Campaign): string;
