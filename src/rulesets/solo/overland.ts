import type { Tables } from "../../tables/model";
import type { Overland, Setting } from "./model";

/** Regions and roads. With `features`, every square's feature is rolled too, for a GM. */
export declare function rollOverland(request: {
  seed: string;
  tables: Tables;
  setting: Setting;
  features?: boolean;
}): Overland;
