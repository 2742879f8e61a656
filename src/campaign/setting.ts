import type { Setting } from "../rulesets/solo/model";

export interface SettingFault {
  /** A dotted path, such as "encounters.2.mr". */
  path: string;
  /** Names the field in words. */
  message: string;
}
/** Every fault. Numbers may be typed text, and blank optional fields count as left out. */
export declare function settingFaults(value: unknown): SettingFault[];
/** The tidied setting, or an `InputError` with the first fault. */
export declare function checkSetting(value: unknown): Setting;
