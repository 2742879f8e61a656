import type { Campaign } from "../campaign/model";

/** A campaign as it lies in a journal's `flags.tabledelve`. */
export declare function toCampaignFlags(campaign: Campaign): { campaign: string };
/** Throws an `InputError` if it is missing, damaged or newer. */
export declare function fromCampaignFlags(flags: unknown): Campaign;
