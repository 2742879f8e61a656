import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { pastedTableData } from "../documents/pasted";
import { MAX_BYTES, textOfFile } from "../tables/paste/file";
import { readPaste } from "../tables/paste/read-paste";
import { InputError } from "../text/input-error";
import { t } from "../text/translate";
import { reasonFor } from "./system-error";

/** Stops one byte past the limit, which is enough to refuse the file. A pipe has no size to ask for. */
async function bytesOf(file: string): Promise<Uint8Array> {
  try {
    return await buffer(createReadStream(file, { end: MAX_BYTES }));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EISDIR") throw new InputError("cli.fileIsFolder", { file });
    throw new InputError("cli.unreadable", { file, reason: reasonFor(error) });
  }
}

/** The tables in `file` as a JSON array of RollTable data. */
export async function importFile(file: string, warn: (line: string) => void): Promise<string> {
  const { tables, warnings } = readPaste(await textOfFile(await bytesOf(file)));
  for (const { line, text } of warnings) warn(t("cli.warning", { line, text }));
  return JSON.stringify(pastedTableData(tables), null, 2);
}
