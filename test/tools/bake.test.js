import { readFileSync, statSync } from "node:fs";
import { createCanvas, loadImage } from "@napi-rs/canvas";
import { expect, it } from "vitest";
import { generate } from "../../src/index";
import { texturesOf } from "../../src/paint/draw";
import { wholeView } from "../../src/paint/pieces";
import { ASSETS } from "../../src/paint/sprites";
import { BURNERS, PROPS, SYMBOLS } from "../../src/plan/feature";
import { RECIPES } from "../../tools/bake/catalogue";
import { codeOf, SOURCES, staleIn } from "../../tools/bake/fingerprint";
import { filesIn } from "../../tools/files.js";
import { fewOrAll, FULL } from "../sample.js";

const FILES = filesIn("assets").filter((file) => file.endsWith(".webp"));

it("has assets that `npm run bake` made from today's source", () => {
  expect(staleIn(ASSETS)).toEqual([]);
  expect(Object.keys(ASSETS.sources)).toEqual(SOURCES.toSorted());
  expect(FILES.toSorted()).toEqual(RECIPES.map(({ name }) => `${name}.webp`).sort());
});

it("judges each file alone, with what it imports at any remove", () => {
  const source = "models/props/water";
  const code = codeOf(source);
  for (const file of [source, "pictures", "kit/waters", "kit/field"]) expect(code).toContain(`tools/bake/${file}.ts`);
  expect(code).toContain("src/paint/chance.ts");
  expect(code.filter((file) => /models|surfaces|station/.test(file))).toHaveLength(1);
  const sources = { ...ASSETS.sources, [source]: "0" };
  expect(staleIn({ sources }).toSorted()).toEqual([...new Set([source, ...staleIn(ASSETS)])].sort());
});

const folderOf = ({ name }) => name.split("/")[0];
const SAMPLES = [...new Map(RECIPES.map((recipe) => [folderOf(recipe), recipe])).values()]
  // A floor takes longer than all the rest together.
  .filter((recipe) => FULL || folderOf(recipe) !== "floors");

it.each(SAMPLES)("bakes $name again as it is stored, but for compression", async ({ name, make }) => {
  const [fresh, entry] = make();
  const stored = await loadImage(readFileSync(`assets/${name}.webp`));
  expect([stored.width, stored.height, ASSETS.sprites[name]]).toEqual([fresh.width, fresh.height, entry]);
  const [a, b] = [fresh, stored].map((picture) => {
    const pen = createCanvas(fresh.width, fresh.height).getContext("2d");
    pen.fillRect(0, 0, fresh.width, fresh.height);
    pen.drawImage(picture, 0, 0);
    return pen.getImageData(0, 0, fresh.width, fresh.height).data;
  });
  expect(a.reduce((sum, value, i) => sum + Math.abs(value - b[i]), 0) / a.length).toBeLessThan(3);
});

it("has a sprite for every prop and fixture, and a second for each that can burn", () => {
  const wanted = [
    ...PROPS.map((prop) => `props/${prop}`),
    ...BURNERS.map((prop) => `props/${prop}-lit`),
    ...SYMBOLS.map((symbol) => `fixtures/${symbol}`),
  ];
  expect(wanted.filter((name) => !ASSETS.sprites[name])).toEqual([]);
});

it.each(["d100", "d8", "solo", "station"])("has every picture that %s asks for", (ruleset) => {
  for (let seed = 0; seed < fewOrAll(2, 12); seed++) {
    const dungeon = generate({ ruleset, seed: `${seed}`, levels: 2, ...(!FULL && ruleset !== "solo" && { rooms: 4 }) });
    const used = dungeon.levels.flatMap((level) => texturesOf(wholeView(dungeon, level, { doors: true })));
    expect(used.length).toBeGreaterThan(20);
    expect(used.filter(({ file }) => !FILES.includes(`${file}.webp`))).toEqual([]);
  }
});

it("keeps assets/ under 8 MB", () => {
  expect(filesIn("assets").reduce((sum, file) => sum + statSync(`assets/${file}`).size, 0)).toBeLessThan(8e6);
});
