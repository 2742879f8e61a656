import { Resvg } from "@resvg/resvg-js";
import { describe, expect, it } from "vitest";
import { marksOf } from "../../src/art/kinds";
import { sheetSvg } from "../../src/art/sheet";
import { fixtureFigures } from "../../src/art/station/fixtures";
import { SYMBOLS } from "../../src/plan/feature";
import { boxOf } from "../../src/plan/geometry";
import { deck } from "./deck";

const textsOf = (svg) => [...svg.matchAll(/>([^<]*)<\/text>/g)].map(([, text]) => text);
const marksIn = (station) => marksOf(station, station.levels[0]);
const inkIn = (station) => marksIn(station).filter(({ role }) => role === "wall");

function without(station, id) {
  const [level] = station.levels;
  return { ...station, levels: [{ ...level, doorways: level.doorways.filter((doorway) => doorway.id !== id) }] };
}

describe("a station's marks", () => {
  it("have ids of their own", () => {
    const ids = marksIn(deck("flat")).map(({ id }) => id);
    expect(new Set(ids).size).toBe(ids.length);
  });

  it("tell every fixture apart by what a Scene shows of it", () => {
    const looks = SYMBOLS.map((symbol) =>
      fixtureFigures(symbol, 1, 1).flatMap(({ pictureOnly, fill, stroke }) =>
        pictureOnly ? [] : [fill, stroke?.paint],
      ),
    );
    expect(new Set(looks.map(String)).size).toBe(SYMBOLS.length);
  });

  it.each(SYMBOLS)("keep a %s within its cells", (symbol) => {
    const [w, h] = SYMBOLS.indexOf(symbol) < SYMBOLS.indexOf("reactor") ? [0.44, 0.5] : [1.3, 1];
    const [left, top, right, bottom] = boxOf(fixtureFigures(symbol, w, h).flatMap(({ points }) => points));
    expect(Math.max(-left - w, right - w, -top - h, bottom - h)).toBeLessThanOrEqual(0.01);
  });

  it.each(["flat", "pointy", undefined])("keep a round tank round on grid %s", (grid) => {
    const [left, top, right, bottom] = boxOf(marksIn(deck(grid)).find(({ id }) => id === "feature tank 1").points);
    expect(right - left).toBeCloseTo(bottom - top);
  });

  it("ink a concealed hatch as wall, and break the ink at a drop", () => {
    expect(inkIn(deck())).toEqual(inkIn(without(deck(), "hatch")));
    const pit = inkIn(deck()).find(({ id }) => id.startsWith("ink r3"));
    expect([pit.closed, String(pit.points[0]), String(pit.points.at(-1))]).toEqual([false, "23,3", "23,5"]);
  });
});

describe("a station's sheet", () => {
  it("gives the GM a legend of what the deck has, its compartments and its elevations", () => {
    const texts = textsOf(sheetSvg(deck("flat"), 1, "gm"));
    const wanted = ["Sheer drop", "Sealed", "Welded shut", "Concealed hatch", "Forklift", "Pods", "5", "ELEV −1"];
    expect(texts).toEqual(expect.arrayContaining(wanted));
    expect(texts).not.toContain("Elevator down");
  });

  it("gives players the very sheet of a deck that has no secrets, locks or traps", () => {
    const innocent = without(deck("flat"), "hatch");
    const [level] = innocent.levels;
    level.rooms.pop();
    level.rooms[0].features.pop();
    level.doorways = level.doorways.map((way) => (way.lock ? { ...way, type: "airlock", lock: undefined } : way));
    const sheet = sheetSvg(deck("flat"), 1, "player");
    expect(sheet).toBe(sheetSvg(innocent, 1, "player"));
    expect(textsOf(sheet)).toEqual(["KESSLER RELAY", "LEVEL 1 // ONE HEX IS 5 FT"]);
  });

  it("shows players a hidden room that they arrive in from above, but not one that leads down", () => {
    const sheetWith = (link) => {
      const station = deck("flat");
      station.levels[0].number = 2;
      station.levels[0].rooms[4].features[0].link = link;
      return sheetSvg(station, 2, "player");
    };
    expect(sheetWith({ level: 1, feature: "top" }).length).toBeGreaterThan(sheetWith(undefined).length);
    expect(sheetWith({ level: 3, feature: "foot" })).toBe(sheetWith(undefined));
  });

  it.each(['<script>"&', "🐉\u0000\ud83d", "W".repeat(5000)])("keeps an awkward name as text (%#)", (name) => {
    const svg = sheetSvg({ ...deck("pointy"), name }, 1, "gm");
    expect(svg).not.toMatch(/<script/i);
    expect(new Resvg(svg, { font: { loadSystemFonts: false } }).width).toBe(880);
  });
});
