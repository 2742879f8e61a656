import type { Setting } from "../../../rulesets/solo/model";
import { fromSettingFile } from "../../../saved/setting-file";
import { decodeText } from "../../../text/decode";
import { InputError } from "../../../text/input-error";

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
