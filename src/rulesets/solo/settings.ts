import type { Table } from "../../tables/model";
import type { Setting } from "./model";

/** The settings that ship: `default` is original, and `krull` is the source's example. */
export declare const SETTINGS: { default: Setting; krull: Setting };
/** Its encounters, mixed entries, specials, regions and ideas as tables with ids "setting.*", linked by `next`. */
export declare function settingTables(setting: Setting): Table[];
