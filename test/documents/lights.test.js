import { describe, expect, it } from "vitest";
import { frameOf } from "../../src/art/frame";
import { lightData } from "../../src/documents/lights";
import { explore, generate, toDocuments, unexplored } from "../../src/index";
import { cellsIn, isBare } from "../../src/plan/floor-cells";
import { contains, cross, distance, midpoint } from "../../src/plan/geometry";
import { featuresOf, spacesOf } from "../../src/plan/model";
import { endsOf } from "./sound";
import { fewOrAll } from "../sample.js";

const straddles = ([a, b], [p, q]) => cross(a, b, p) * cross(a, b, q) < 0;

/** Whether a light reaches a pixel with every door shut. Walls under a cell long, such as a pillar's, may shade it. */
function isLit({ lights, walls, grid }, point) {
  const screens = walls
    .filter(({ light = 20 }) => light)
    .map(endsOf)
    .filter((ends) => distance(...ends) >= grid.size);
  return lights.some(({ x, y, config }) => {
    const ray = [[x, y], point];
    const inRange = (distance(...ray) / grid.size) * grid.distance <= config.dim;
    return inRange && !screens.some((wall) => straddles(wall, ray) && straddles(ray, wall));
  });
}

const flamesOn = (level, frame) =>
  featuresOf(level).flatMap(({ lit, corners }) => (lit ? [frame.pixel(midpoint(corners[0], corners[2]))] : []));

function rolled(ruleset, seed, options, more) {
  const dungeon = generate({ ruleset, seed, rooms: 8, levels: 2, options, ...more });
  return { dungeon, frame: frameOf(dungeon), scenes: toDocuments(dungeon).scenes };
}

describe.each(["d100", "d8"])("light in %s", (ruleset) => {
  it.each(["ft", "m"])("covers every inhabited space by default, in %s", (units) => {
    const { dungeon, frame, scenes } = rolled(ruleset, units, { units });
    dungeon.levels.forEach((level, i) => {
      expect(scenes[i].environment.globalLight.enabled).toBe(false);
      const cells = spacesOf(level)
        .filter(({ contents }) => contents.includes("creatures"))
        .flatMap(({ outline, features }) =>
          cellsIn(outline)
            .map(([x, y]) => [x + 0.5, y + 0.5])
            .filter((at) => isBare(features, at)),
        );
      expect(cells.length).toBeGreaterThan(0);
      expect(cells.filter((cell) => !isLit(scenes[i], frame.pixel(cell)))).toEqual([]);
    });
  });

  it("burns only where tokens come in and where a prop is alight, when dark", () => {
    const { dungeon, frame, scenes } = rolled(ruleset, "dark", { light: "dark" });
    dungeon.levels.forEach((level, i) => {
      const doors = spacesOf(level).filter(
        ({ outline, features }) => contains(outline, level.entrance) || features.some(({ link }) => link),
      );
      const strays = scenes[i].lights.filter(
        ({ x, y }) => !doors.some(({ outline }) => contains(outline.map(frame.pixel), [x, y])),
      );
      const flames = flamesOn(
        { rooms: spacesOf(level).filter((space) => !doors.includes(space)), passages: [] },
        frame,
      );
      expect(strays.map(({ x, y }) => [x, y])).toEqual(flames);
    });
  });

  it("is the Scene's own and that of props alone when lit throughout", () => {
    const { dungeon, frame, scenes } = rolled(ruleset, "all", { light: "all" });
    expect(scenes[0].environment).toMatchObject({ darknessLevel: 0, globalLight: { enabled: true } });
    expect(scenes[0].lights.map(({ x, y }) => [x, y])).toEqual(flamesOn(dungeon.levels[0], frame));
  });
});

it.each(["d100", "station"])("%s is dark to pf2e, whatever its clock says", (ruleset) => {
  const [{ environment, flags }] = toDocuments(generate({ ruleset, seed: "night", rooms: 2 })).scenes;
  expect(environment.darknessLevel).toBeGreaterThanOrEqual(0.75);
  expect(flags.pf2e).toEqual({ syncDarkness: "disabled" });
});

it.each([
  ["d100", { light: "dark" }],
  ["d8", { light: "dark" }],
  ["d8", { light: "inhabited" }],
  ["station", {}],
])("lets a token see at the entrance and on arrival, in %s with %o", (ruleset, options) => {
  for (const seed of ["a", "b", "c"]) {
    for (const scene of rolled(ruleset, seed, options).scenes) {
      const arrivals = scene.regions
        .filter(({ flags }) => flags?.tabledelve.role === "arrival")
        .map(({ shapes: [{ points }] }) => [(points[0] + points[4]) / 2, (points[1] + points[5]) / 2]);
      expect([[scene.initial.x, scene.initial.y], ...arrivals].filter((at) => !isLit(scene, at))).toEqual([]);
      for (const light of scene.lights) expect(light).toMatchObject({ walls: true, vision: false });
    }
  }
});

it("animates only a few of a large dungeon's fires", () => {
  const [{ lights }] = rolled("d100", "large", {}, { rooms: 80, levels: 1 }).scenes;
  expect(lights.length).toBeGreaterThan(16);
  expect(lights.filter(({ config }) => config.animation)).toHaveLength(16);
});

it("leaves a light that the party has seen as it is while more than 16 fires come into sight", () => {
  let dungeon = generate({ ruleset: "d100", seed: "fires", rooms: 60, explore: true });
  let known = [];
  while (unexplored(dungeon).length) {
    for (let step = 0; step < fewOrAll(5, 1) && unexplored(dungeon).length; step++)
      dungeon = explore(dungeon, unexplored(dungeon).at(-1));
    const lights = lightData(dungeon, dungeon.levels[0], frameOf(dungeon));
    expect(lights).toEqual(expect.arrayContaining(known));
    known = lights;
  }
  expect(known.filter(({ config }) => config.animation)).toHaveLength(16);
  expect(known.length).toBeGreaterThan(20);
});
