import { describe, expect, it } from "vitest";
import { decodeText } from "../../src/text/decode";

const WINDOWS = { "€": 0x80, Œ: 0x8c, "’": 0x92, "“": 0x93, "–": 0x96 };
const ENCODERS = {
  "UTF-8": (text) => Buffer.from(text),
  "UTF-8 with a mark": (text) => Buffer.from(`\ufeff${text}`),
  "UTF-16LE with a mark": (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
  "UTF-16BE with a mark": (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
  "Windows-1252": (text) => Uint8Array.from(text, (char) => WINDOWS[char] ?? char.charCodeAt(0)),
};

describe.each(Object.entries(ENCODERS))("%s", (_, encode) => {
  it("reads a short file with one accent or none, wherever it stands", async () => {
    for (const char of [..."eéèÖñßÃ£×½", ...Object.keys(WINDOWS)]) {
      for (const text of [char, `1 Key\n2 Caf${char}`, `d4,Find\r\n1-2,${char}l\r\n3-4,Key\r\n`]) {
        expect(await decodeText(encode(text))).toBe(text);
      }
    }
  });

  it("reads a long file whose only accent is near its end", async () => {
    const text = `${"The door is open.\n".repeat(20_000)}Crème\n`;
    expect((await decodeText(encode(text))).slice(-24)).toBe("The door is open.\nCrème\n");
  });

  it("reads an empty file", async () => {
    expect(await decodeText(encode(""))).toBe("");
  });
});

it.each(["OTTO’s inn\n1 Ale", "1 \u001b[1mAle\n2 Mead"])(
  "reads %j, which starts or looks like a binary file",
  async (text) => {
    expect(await decodeText(Buffer.from(text))).toBe(text);
  },
);
