/** The detector's name for each encoding that we read, and the decoder's. Given more, it misreads short files. */
const ENCODINGS: Readonly<Record<string, string>> = {
  ascii: "utf-8",
  "utf-8": "utf-8",
  "UTF-8-SIG": "utf-8",
  "UTF-16": "utf-16",
  "utf-16-le": "utf-16le",
  "utf-16-be": "utf-16be",
  "Windows-1252": "windows-1252",
};

/** The text of a file in UTF-8, UTF-16 or Windows-1252, without its byte order mark. */
export async function decodeText(bytes: Uint8Array): Promise<string> {
  // The detector is large, so it loads with the first file. Node 20's own decoder reads Windows-1252 as Latin-1.
  const [{ chardet }, { legacyHookDecode }] = await Promise.all([
    import("jschardet"),
    import("@exodus/bytes/encoding-lite.js"),
  ]);
  // By default it looks only at the start of a file, and the first accent may come later.
  const { encoding } = chardet.detect(bytes, { includeEncodings: Object.keys(ENCODINGS), maxBytes: bytes.length + 1 });
  return legacyHookDecode(bytes, ENCODINGS[encoding ?? "utf-8"]);
}
