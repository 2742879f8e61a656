import { describe, expect, test } from "vitest";
import { parseDocument } from "./schemas.js";

describe.each([13, 14])("the schemas of Foundry %i", (generation) => {
  test("fill defaults, and accept what they stored", () => {
    const scene = parseDocument("Scene", { name: "Crypt", walls: [{ c: [0, 0, 100, 0] }] }, generation);
    expect(scene).toMatchObject({ padding: 0.25, grid: { size: 100 }, walls: [{ move: 20, door: 0 }] });
    expect(parseDocument("Scene", scene, generation)).toEqual(scene);
  });

  test.each([
    ["Scene", { name: " " }, /name: may not be blank/],
    ["Scene", { name: "A", darkness: 1 }, /darkness: unknown field/],
    ["Scene", { name: "A", walls: [{ c: [0, 0, 1.5, 0] }] }, /walls\.0\.c\.2/],
    ["Wall", { c: [0, 0, 1, 0], _id: "short" }, /_id/],
    ["Drawing", { shape: { width: 9, height: 9 }, strokeWidth: 0 }, /visible/],
    ["Tile", { width: 100 }, /height/],
    ["Note", { iconSize: 31 }, /iconSize/],
    ["AmbientLight", { config: { animation: { type: "" } } }, /animation\.type/],
    ["TableResult", { range: [2, 1] }, /ascending/],
  ])("refuse a %s of %j", (name, data, message) => {
    expect(() => parseDocument(name, data, generation)).toThrow(message);
  });
});

test.each([
  [13, 14, { backgroundColor: "#000000" }],
  [13, 14, { fog: { exploration: true } }],
  [13, 14, { tiles: [{ width: 1, height: 1, occlusion: { mode: 3 } }] }],
  [14, 13, { tiles: [{ width: 1, height: 1, occlusion: { modes: [4] } }] }],
  [14, 13, { fog: { mode: 1 } }],
  [14, 13, { levels: [{ name: "Level" }] }],
])("Foundry %i accepts, and %i refuses, a Scene of %j", (accepting, refusing, data) => {
  expect(parseDocument("Scene", { name: "A", ...data }, accepting)).toMatchObject(data);
  expect(() => parseDocument("Scene", { name: "A", ...data }, refusing)).toThrow(/unknown field/);
});
