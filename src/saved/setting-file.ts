import * as v from "valibot";
import { checkSetting } from "../campaign/setting";
import type { Setting } from "../rulesets/solo/model";
import { InputError } from "../text/input-error";

const FORMAT = "tabledelve-setting";
const VERSION = 1;
const FILE = v.looseObject({ format: v.literal(FORMAT), version: v.pipe(v.number(), v.integer(), v.minValue(1)) });

/** JSON text with a format version, for a file or a world setting. */
export const toSettingFile = (setting: Setting): string =>
  `${JSON.stringify({ format: FORMAT, version: VERSION, ...setting }, null, 2)}\n`;

/** Throws an `InputError` that names the damaged field. */
export function fromSettingFile(text: string): Setting {
  let data: unknown;
  try {
    // Some editors begin a file with a byte order mark.
    data = JSON.parse(text.trimStart());
  } catch (error) {
    throw new InputError("solo.file.json", { cause: (error as Error).message });
  }
  const head = v.safeParse(FILE, data);
  if (!head.success) throw new InputError("solo.file.foreign", { field: v.getDotPath(head.issues[0]) ?? "format" });
  if (head.output.version > VERSION)
    throw new InputError("solo.file.newer", { found: head.output.version, known: VERSION });
  return checkSetting(data);
}
