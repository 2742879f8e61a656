// The world's custom settings. Each is kept as the text of its file, so that damage to one spares the others.
import * as v from "valibot";
import { MODULE_ID } from "../../../documents/flags";
import type { Setting } from "../../../rulesets/solo/model";
import { SETTINGS } from "../../../rulesets/solo/settings";
import { fromSettingFile, toSettingFile } from "../../../saved/setting-file";
import { decodeText } from "../../../text/decode";
import { InputError, reasonOf } from "../../../text/input-error";
import { t } from "../../../text/translate";
import { inTransaction } from "../../world/transaction";

export interface Shelved {
  id: string;
  setting: Setting;
}

export interface Damaged {
  id: string;
  /** Blank if it cannot be made out. */
  name: string;
  /** As it is stored. */
  text: string;
  reason: string;
}

const KEY = "soloSettings";
const FILES = v.pipe(v.string(), v.parseJson(), v.record(v.string(), v.unknown()));

export const isBuiltIn = (id: string): boolean => Object.hasOwn(SETTINGS, id);

/** A store that cannot be read counts as one damaged setting, so that saving another does not overwrite it. */
function storedFiles(): Record<string, unknown> {
  const stored = game.settings.get(MODULE_ID, KEY);
  const files = v.safeParse(FILES, stored || "{}");
  return files.success ? files.output : { unreadable: stored };
}

function read([id, file]: [string, unknown]): Shelved | Damaged {
  const text = typeof file === "string" ? file : JSON.stringify(file);
  try {
    return { id, setting: fromSettingFile(text) };
  } catch (error) {
    return { id, name: /"name": "([^"\\]{1,120})"/.exec(text)?.[1] ?? "", text, reason: reasonOf(error) };
  }
}

const stored = (): (Shelved | Damaged)[] => Object.entries(storedFiles()).map(read);

/** Those that ship, then the world's own by name. */
export function settingsInWorld(): Shelved[] {
  const own = stored().filter((entry) => "setting" in entry);
  return [
    ...Object.entries(SETTINGS).map(([id, setting]) => ({ id, setting })),
    ...own.sort((a, b) => a.setting.name.localeCompare(b.setting.name)),
  ];
}

export const damagedSettings = (): Damaged[] => stored().filter((entry) => "reason" in entry);

/** For wherever settings are offered. Blank if none is damaged. */
export const damageNotice = (): string => (damagedSettings().length ? t("editor.unreadable") : "");

/** Without a setting, it deletes. */
export function storeSetting(id: string, setting?: Setting): Promise<unknown> {
  return inTransaction(() =>
    game.settings.set(MODULE_ID, KEY, JSON.stringify({ ...storedFiles(), [id]: setting && toSettingFile(setting) })),
  );
}

const MAX_MEGABYTES = 2;

/** Throws an `InputError` that names what is damaged. */
export async function readSettingFile(file: Blob): Promise<Setting> {
  if (file.size > MAX_MEGABYTES * 2 ** 20) throw new InputError("editor.large", { max: MAX_MEGABYTES });
  return fromSettingFile(await decodeText(new Uint8Array(await file.arrayBuffer())));
}

export function fileNameFor(name: string): string {
  const words = name.toLowerCase().match(/[\p{L}\p{M}\p{N}]{1,20}/gu) ?? [];
  return `${["setting", ...words.slice(0, 6)].join("-")}.json`;
}
