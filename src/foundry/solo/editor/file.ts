import type { Setting } from "../../../rulesets/solo/model";
import { fromSettingFile } from "../../../saved/setting-file";
import { InputError } from "../../../text/input-error";

const MAX_MEGABYTES = 2;

/** JSON begins with an ASCII character, so a zero beside it tells UTF-16 even without a byte order mark. */
function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xfe || first === 0) return "utf-16be";
  return first === 0xff || second === 0 ? "utf-16le" : "utf-8";
}

/** Throws an `InputError` that names what is damaged. */
export async function readSettingFile(file: Blob): Promise<Setting> {
  if (file.size > MAX_MEGABYTES * 2 ** 20) throw new InputError("editor.large", { max: MAX_MEGABYTES });
  const bytes = new Uint8Array(await file.arrayBuffer());
  return fromSettingFile(new TextDecoder(encodingOf(bytes)).decode(bytes));
}

export function fileNameFor(name: string): string {
  const words = name.toLowerCase().match(/[\p{L}\p{M}\p{N}]{1,20}/gu) ?? [];
  return `${["setting", ...words.slice(0, 6)].join("-")}.json`;
}
