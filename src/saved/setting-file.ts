import * as v from "valibot";
import { checkSetting } from "../campaign/setting";
import type { Setting } from "../rulesets/solo/model";
import { InputError } from "../text/input-error";
import { migrate, SETTING_FORMAT } from "./migrate";

const FORMAT = "tabledelve-setting";
const FILE = v.looseObject({ format: v.literal(FORMAT), version: v.pipe(v.number(), v.integer(), v.minValue(1)) });

/** JSON text with a format version, for a file or a world setting. */
export const toSettingFile = (setting: Setting): string =>
  `${JSON.stringify({ format: FORMAT, version: SETTING_FORMAT.version, ...setting }, null, 2)}\n`;

/** Throws an `InputError` if it is newer, or that names the damaged field. */
export function fromSettingFile(text: string): Setting {
  let data: unknown;
  try {
    // This also drops a byte order mark.
    data = JSON.parse(text.trimStart());
  } catch (error) {
    throw new InputError("solo.file.json", { cause: (error as Error).message });
  }
  const file = v.safeParse(FILE, data);
  if (!file.success) throw new InputError("solo.file.foreign", { field: v.getDotPath(file.issues[0]) ?? "format" });
  const { format, version, ...setting } = migrate(data, SETTING_FORMAT) as Record<string, unknown>;
  return checkSetting(setting);
}
