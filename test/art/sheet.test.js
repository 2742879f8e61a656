import { describe, expect, it } from "vitest";
import { sheetSvg } from "../../src/art/sheet";
import { InputError } from "../../src/text/input-error";
import { render } from "../exports/pixels";
import { box, dungeonOf, room, showcase } from "../plan/hand-built";

const textsOf = (svg) => [...svg.matchAll(/>([^<]*)<\/text>/g)].map(([, text]) => text);

describe("sheetSvg", () => {
  it("gives the GM numbers, letters, secret doors and a legend of every mark", () => {
    const texts = textsOf(sheetSvg(showcase(), 1, "gm"));
    expect(texts).toEqual(expect.arrayContaining([..."12345AS", "The Vault", "Barred", "Ceiling chute", "Trap"]));
  });

  it("leaves out of the legend what the level lacks", () => {
    const bare = dungeonOf({ rooms: [room(1, box(0, 0, 5, 5))] });
    expect(textsOf(sheetSvg(bare, 1, "gm"))).toEqual(["1", "The Vault", "One square is 5 ft"]);
  });

  it("gives players only a title and a scale to read", () => {
    const metric = { ...showcase(), options: { units: "m" } };
    expect(textsOf(sheetSvg(metric, 1, "player"))).toEqual(["The Vault", "One square is 1.5 m"]);
  });

  it("gives players the very sheet of a dungeon that has no secrets, locks or traps", () => {
    const innocent = showcase();
    const [level] = innocent.levels;
    level.rooms.pop();
    level.rooms[0].features = level.rooms[0].features.filter(({ kind }) => kind !== "trap");
    level.doorways = level.doorways.filter(({ kind }) => kind !== "secret").map((way) => ({ ...way, lock: undefined }));
    expect(sheetSvg(showcase(), 1, "player")).toBe(sheetSvg(innocent, 1, "player"));
    expect(sheetSvg(showcase(), 1, "gm")).not.toBe(sheetSvg(innocent, 1, "gm"));
  });

  it("renders with pale floor, dark walls and hatched rock where the plan has them", () => {
    const svg = sheetSvg(showcase(), 1, "player");
    const { pixels, width } = render(svg);
    const [left, top, across] = /viewBox="(.+?)"/.exec(svg)[1].split(" ").map(Number);
    const pixel = (cells, origin) => Math.floor(((cells * 100 - origin) * width) / across);
    const lightAt = (x, y) => pixels[4 * (pixel(y, top) * width + pixel(x, left))];
    expect(lightAt(11.5, 5.5)).toBeGreaterThan(240);
    expect(lightAt(11.5, 2)).toBeLessThan(40);
    const rock = Array.from({ length: 100 }, (_, i) => lightAt(9 + i / 20, 1.7));
    expect(Math.max(...rock) - Math.min(...rock)).toBeGreaterThan(80);
  });

  it.each(['<script>"&', "🐉\u0000\ud83d", "W".repeat(5000)])("keeps an awkward name as text (%#)", (name) => {
    const svg = sheetSvg({ ...showcase(), name }, 1, "gm");
    expect(svg).not.toContain("<script");
    expect(render(svg).width).toBe(render(sheetSvg(showcase(), 1, "gm")).width);
  });

  it("refuses a level that the dungeon lacks", () => {
    expect(() => sheetSvg(showcase(), 2, "gm")).toThrow(InputError);
  });
});
