import type { Setting } from "../rulesets/solo/model";

/** JSON text with a format version, for a file or a world setting. */
export declare function toSettingFile(setting: Setting): string;
/** Throws an `InputError` that names the damaged field. */
export declare function fromSettingFile(text: string): Setting;
