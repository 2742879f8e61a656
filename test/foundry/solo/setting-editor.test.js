import { expect, test } from "vitest";
import { fileNameFor, readSettingFile } from "../../../src/foundry/solo/editor/store";
import { tableDataOf } from "../../../src/foundry/solo/editor/tables";
import { SETTINGS } from "../../../src/rulesets/solo/settings";
import { toSettingFile } from "../../../src/saved/setting-file";

const ENCODINGS = {
  "UTF-8": (text) => Buffer.from(text),
  "UTF-16LE": (text) => Buffer.from(text, "utf16le"),
  "UTF-16BE": (text) => Buffer.from(text, "utf16le").swap16(),
};

test.each(Object.entries(ENCODINGS))("a file in %s is read with or without its mark", async (_name, encode) => {
  const text = toSettingFile(SETTINGS.default);
  for (const mark of ["", "\uFEFF"]) {
    const read = (json) => readSettingFile(new Blob([encode(mark + json)]));
    expect(await read(text)).toEqual(SETTINGS.default);
    await expect(read(text.replace('"rank": 1', '"rank": 9'))).rejects.toThrow("Region 1, rank must be");
  }
});

test("a file in Windows-1252 keeps its accents", async () => {
  const text = toSettingFile({ ...SETTINGS.default, name: "Öde" }).replace(/[\u0100-\uffff]/g, "?");
  expect((await readSettingFile(new Blob([Buffer.from(text, "latin1")]))).name).toBe("Öde");
});

test("an empty file, a picture and a huge file are refused", async () => {
  await expect(readSettingFile(new Blob(["GIF89a\0\0"]))).rejects.toThrow("cannot be read as JSON");
  await expect(readSettingFile(new Blob([]))).rejects.toThrow("damaged");
  await expect(readSettingFile(new Blob([new Uint8Array(3e6)]))).rejects.toThrow("over 2 MB");
});

test("a file's name holds only the setting's words", () => {
  expect(["../Öde: Land?", "***"].map(fileNameFor)).toEqual(["setting-öde-land.json", "setting.json"]);
});

test("the numbers met have the odds of the higher and the lower of two dice", () => {
  const tables = tableDataOf({ id: "krull", setting: SETTINGS.krull });
  const weights = (kind) =>
    tables.find(({ flags }) => flags.tabledelve.id === `setting.number-${kind}`).results.map(({ weight }) => weight);
  expect(weights("groups")).toEqual([1, 3, 5, 7, 9, 11]);
  expect(weights("solitary")).toEqual([11, 9, 7, 5, 3, 1]);
  expect(weights("plain")).toEqual([1, 1, 1, 1, 1, 1]);
});

test("a user's words become no link in a table", () => {
  const setting = { ...SETTINGS.krull, name: "@Macro[a]", other: [{ text: "@Macro[b] <b>for [[1d6]] days" }] };
  const markup = tableDataOf({ id: "own", setting })
    .flatMap((table) => [table, ...table.results].map(({ description }) => description))
    .join();
  expect(markup).not.toMatch(/@Macro\[|<b>/);
  expect(markup).toContain("for [[1d6]] days");
});
