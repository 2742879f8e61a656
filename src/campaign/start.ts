import type { Campaign, CampaignRequest } from "./model";

/** A campaign on day 1, with its map rolled. Throws an `InputError` that names the field. */
export declare function newCampaign(request: CampaignRequest): Campaign;
