import { expect, it, onTestFinished } from "vitest";
import { TABLE_PACKS } from "../../src/documents/compendia";
import { useTranslator } from "../../src/text/translate";

it("names a compendium in a language that was set after loading", () => {
  const { label: english } = TABLE_PACKS.find(({ name }) => name === "d8");
  onTestFinished(() => useTranslator(() => undefined));
  useTranslator((key) => (key === "TABLEDELVE.compendium.labels.d100" ? "Tables du d100" : undefined));
  expect(TABLE_PACKS.map(({ label }) => label)).toEqual(expect.arrayContaining(["Tables du d100", english]));
});
