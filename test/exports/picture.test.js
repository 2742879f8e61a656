import { describe, expect, it } from "vitest";
import { sheetSvg } from "../../src/art/sheet";
import { styleOf } from "../../src/art/kinds";
import { pictureOf } from "../../src/exports/picture";
import { generate, toDocuments } from "../../src/index";
import { wallsOf } from "../../src/plan/walls";
import { box, doorway, dungeonOf, room, showcase } from "../plan/hand-built";
import { fewOrAll } from "../sample.js";
import { isColour, render } from "./pixels";

const pictureFor = (dungeon) => pictureOf(dungeon, dungeon.levels[0]);
const styled = (dungeon, style) => ({ ...dungeon, options: { ...dungeon.options, style } });

/** Only the picture's wall ink, in its own frame, since hatching beside a wall is as dark as the wall. */
function inkOnly(dungeon, svg) {
  const { ink } = styleOf(dungeon).paints;
  const rings = svg.match(new RegExp(`<path d="[^"]*" fill="none" +stroke="${ink}" stroke-width="1[67]" />`, "g"));
  return `${/<svg.*?>/.exec(svg)[0]}${rings.join("").replace(/stroke="#\w+"/g, 'stroke="#fff"')}</svg>`;
}

/** The Scene's walls but obstacles and doors, in the picture's pixels. */
function wallsOn(dungeon, picture) {
  const [scene] = toDocuments(dungeon).scenes;
  const plan = wallsOf(dungeon.levels[0]);
  expect(scene.walls).toHaveLength(plan.length);
  const scale = [picture.width / scene.width, picture.height / scene.height];
  return scene.walls
    .filter((_, i) => !plan[i].obstacle && !plan[i].door)
    .map(({ c }) => c.map((value, i) => value * scale[i % 2]));
}

describe("walls and picture", () => {
  it.each([
    ["d100", 6, {}],
    ["d8", 6, {}],
    ["station", 6, { grid: "flat" }],
    ["station", 6, { grid: "pointy" }],
    ["d100", fewOrAll(80, 200), {}],
  ])("agree within a pixel (%s, %i rooms, %j)", (ruleset, rooms, options) => {
    const dungeon = generate({ ruleset, seed: "corners", rooms, options });
    const picture = pictureFor(dungeon);
    const ink = render(inkOnly(dungeon, picture.svg));
    expect([ink.width, ink.height]).toEqual([picture.width, picture.height]);
    expect(Math.max(ink.width, ink.height)).toBeLessThanOrEqual(8192);
    const cover = (x, y) => ink.at(Math.floor(x), Math.floor(y))[0] / 255;
    const walls = wallsOn(dungeon, picture);

    const corners = walls.flatMap(([x, y, u, v]) => [
      [x, y],
      [u, v],
    ]);
    const isInked = ([x, y]) => [-1, 0, 1].some((dx) => [-1, 0, 1].some((dy) => cover(x + dx, y + dy) > 0.9));
    expect(corners.filter((corner) => !isInked(corner))).toEqual([]);

    // Ink is several pixels wide, so its middle is measured too, across each straight wall near both of its ends.
    const reach = Math.ceil(0.12 * picture.grid);
    const steps = Array.from({ length: 2 * reach + 1 }, (_, i) => i - reach);
    const errors = walls.flatMap(([x, y, u, v]) => {
      if ((x !== u && y !== v) || Math.hypot(u - x, v - y) < 1.9 * picture.grid) return [];
      const [across, from, to] = x === u ? [x, y, v] : [y, x, u];
      const inset = 0.25 * picture.grid * Math.sign(to - from);
      return [from + inset, to - inset].flatMap((along) => {
        const line = steps.map((step) => Math.floor(across) + step + 0.5);
        const weights = line.map((place) => (x === u ? cover(place, along) : cover(along, place)));
        // Ink at the edge is another wall's, or a pier's. None is the side of a secret doorway.
        if (weights[0] || weights.at(-1) || !weights.some(Boolean)) return [];
        const sum = (values) => values.reduce((a, b) => a + b);
        return Math.abs(sum(line.map((place, i) => place * weights[i])) / sum(weights) - across);
      });
    });
    expect(errors.length).toBeGreaterThan(4 * rooms);
    expect(Math.max(...errors)).toBeLessThanOrEqual(1);
  });

  it("agree when Foundry's hexes start elsewhere", () => {
    const dungeon = generate({ ruleset: "station", seed: "origin", rooms: 3 });
    const cornerOf = (origin) => Number(/viewBox="(\S+)/.exec(pictureOf(dungeon, dungeon.levels[0], origin).svg)[1]);
    const wallOf = (hexOrigin) => toDocuments(dungeon, { hexOrigin }).scenes[0].walls[0].c[0];
    expect(cornerOf([0, 0]) - cornerOf([0.5, 0])).toBeCloseTo(wallOf([0.5, 0]) - wallOf([0, 0]));
  });
});

describe("secrets", () => {
  const rooms = [room(1, box(0, 0, 4, 4)), room(2, box(5, 0, 9, 4))];
  const through = (kind) => [doorway("d", kind, "r1", "r2", "4,1 4,2", "5,1 5,2")];
  const pixelsOf = (svg) => render(svg).pixels;

  it.each(["ink", "blueprint", "stone"])("leave no trace of a secret door in %s", (style) => {
    const [plain, secret, open] = [[], through("secret"), through("door")].map((doorways) =>
      styled(dungeonOf({ rooms, doorways }), style),
    );
    for (const draw of [(dungeon) => pictureFor(dungeon).svg, (dungeon) => sheetSvg(dungeon, 1, "player")]) {
      expect(pixelsOf(draw(secret)).equals(pixelsOf(draw(plain)))).toBe(true);
      expect(pixelsOf(draw(open)).equals(pixelsOf(draw(plain)))).toBe(false);
    }
  });

  it("keep a secret room in the picture, and off the player's sheet", () => {
    const dungeon = dungeonOf({ rooms, doorways: through("secret") });
    expect(isColour(render(pictureFor(dungeon).svg).at(950, 450), styleOf(dungeon).paints.floor)).toBe(true);
    expect(pictureFor(dungeon).svg).toContain("900 400");
    expect(sheetSvg(dungeon, 1, "player")).toBe(sheetSvg(dungeonOf({ rooms: [rooms[0]] }), 1, "player"));
  });

  it.each(["d100", "d8", "station"])("keep numbers, traps, locks and the key from players (%s)", (ruleset) => {
    const isTrapped = ({ levels }) => levels[0].rooms.some(({ stock }) => stock.trap);
    let dungeon;
    for (let seed = 0; seed < 20 && !(dungeon && isTrapped(dungeon)); seed++)
      dungeon = generate({ ruleset, seed, rooms: 12 });
    const [level] = dungeon.levels;
    const harmless = (space) => ({
      ...space,
      ...(space.number && { number: 99 }),
      stock: undefined,
      features: space.features.filter(({ kind }) => kind !== "trap"),
    });
    expect(isTrapped(dungeon)).toBe(true);
    const doorways = level.doorways.filter(({ kind }) => kind !== "secret").map((way) => ({ ...way, lock: undefined }));
    const bare = { ...level, rooms: level.rooms.map(harmless), passages: level.passages.map(harmless), doorways };
    const innocent = { ...dungeon, levels: [bare] };
    expect(pictureFor(dungeon).svg).toBe(pictureFor(innocent).svg);
    expect(pictureFor(dungeon).svg).not.toContain("<text");
    expect(sheetSvg(dungeon, 1, "player")).toBe(sheetSvg(innocent, 1, "player"));
  });

  it("keep the GM's colour out of the picture", () => {
    const { warning } = styleOf(showcase()).paints;
    expect(sheetSvg(showcase(), 1, "gm")).toContain(warning);
    expect(pictureFor(showcase()).svg).not.toContain(warning);
  });
});
