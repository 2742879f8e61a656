import { InputError } from "../../text/input-error";

const MAX_MEGABYTES = 2;
export const MAX_BYTES = MAX_MEGABYTES * 1024 * 1024;
const SNIFFED_BYTES = 400;

export function checkSize(bytes: number): void {
  if (bytes > MAX_BYTES) throw new InputError("paste.tooLarge", { max: MAX_MEGABYTES });
}

function wideEncodingOf(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  // With no mark, Latin letters leave every other byte empty.
  const start = bytes.subarray(0, SNIFFED_BYTES);
  const isEmptyAt = (parity: number): boolean =>
    3 * start.filter((byte, i) => i % 2 === parity && !byte).length > start.length;
  return isEmptyAt(1) ? "utf-16le" : isEmptyAt(0) ? "utf-16be" : undefined;
}

/** Windows-1252 from 0x80 to 0x9f, where the decoder of Node 20 gives Latin-1's control codes instead. */
const WINDOWS = "€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ";

function decoded(bytes: Uint8Array): string {
  const wide = wideEncodingOf(bytes);
  if (wide) return new TextDecoder(wide).decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252")
      .decode(bytes)
      .replace(/[\x80-\x9f]/g, (char) => WINDOWS.charAt(char.charCodeAt(0) - 0x80));
  }
}

/** The text of a file in UTF-8, UTF-16 or Windows-1252. */
export function textOfFile(bytes: Uint8Array): string {
  checkSize(bytes.length);
  const text = decoded(bytes);
  if (text.includes("\0") || text.startsWith("%PDF")) throw new InputError("paste.binary");
  return text;
}
