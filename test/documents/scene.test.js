import { describe, expect, it } from "vitest";
import { journalId, pageId } from "../../src/documents/ids";
import { sceneData } from "../../src/documents/scene";
import { sceneSvg } from "../../src/documents/scene-svg";
import { contains } from "../../src/plan/geometry";
import { box, dungeonOf, room, showcase } from "../plan/hand-built";
import { expectSound, pointsOf, roleOf } from "./sound";

const sceneOf = (dungeon, foundry = 14, instance = "one") =>
  sceneData(dungeon, dungeon.levels[0], { foundry, instance });
const doorsOf = (scene, id) => scene.walls.filter(({ flags }) => flags?.tabledelve.doorway === id);

describe("sceneData", () => {
  const scene = sceneOf(showcase());

  it("is sound with every kind of doorway and feature", () => expectSound(scene));

  it("gives each generation its own background and fog", () => {
    const old = sceneOf(showcase(), 13);
    expect(old).toMatchObject({ backgroundColor: scene.levels[0].background.color, fog: { exploration: true } });
    expect(old).not.toHaveProperty("levels");
    expect(scene).toMatchObject({ initialLevel: scene.levels[0]._id, fog: { mode: 1 } });
    expect(scene).not.toHaveProperty("backgroundColor");
  });

  it("opens on the entrance, lit", () => {
    expect(scene.initial).toMatchObject({ x: 450, y: 1150 });
    expect(scene.environment.globalLight.enabled).toBe(true);
  });

  it("measures in feet or metres", () => {
    expect(scene.grid).toMatchObject({ size: 100, distance: 5, units: "ft" });
    expect(sceneOf({ ...showcase(), options: { units: "m" } }).grid).toMatchObject({ distance: 1.5, units: "m" });
  });

  it.each([
    [159, 100],
    [160, 98],
    [320, 50],
  ])("fits a map of %i cells with a grid of %i", (cells, size) => {
    const wide = sceneOf(dungeonOf({ rooms: [room(1, box(40, 40, 40 + cells, 45))] }));
    expect(wide.grid.size).toBe(size);
    expectSound(wide);
  });

  it("lays all levels in one frame", () => {
    const dungeon = showcase();
    dungeon.levels.push({ ...dungeonOf({ rooms: [room(1, box(30, 30, 35, 35))] }).levels[0], number: 2 });
    const [upper, lower] = dungeon.levels.map((level) => sceneData(dungeon, level, { foundry: 14, instance: "one" }));
    expect([upper.width, upper.height]).toEqual([lower.width, lower.height]);
    expect(lower).toMatchObject({ name: "The Vault, level 2", flags: { tabledelve: { instance: "one", level: 2 } } });
    expect(lower._id).not.toBe(upper._id);
  });

  it("makes doors that lock, sound and block by their kind", () => {
    expect(doorsOf(scene, "locked")).toMatchObject([{ door: 1, ds: 2, sight: 20, doorSound: "woodHeavy" }]);
    expect(doorsOf(scene, "bent")).toMatchObject([{ door: 1, ds: 0, doorSound: "woodBasic" }]);
    expect(doorsOf(scene, "vault")).toMatchObject([{ door: 2 }, { door: 2 }]);
    expect(doorsOf(scene, "arch")).toEqual([]);
    for (const id of ["gate", "portcullis"]) {
      expect(doorsOf(scene, id)).toMatchObject([{ door: 1, move: 20, sight: 0, light: 0, sound: 0 }]);
    }
  });

  it("hides numbers, letters, secret signs, locks and traps, and nothing else", () => {
    const hidden = scene.drawings.filter((drawing) => drawing.hidden);
    expect(hidden.flatMap(({ text }) => text ?? []).sort()).toEqual([..."12345ASS"]);
    expect(hidden.filter(({ text }) => !text)).toHaveLength(3);
    expect(scene.drawings.every(({ locked }) => locked)).toBe(true);
  });

  it("pins each room and lettered passage to its page, clear of its number", () => {
    expect(scene.notes.map((note) => [note.text, roleOf(note), note.entryId, note.pageId])).toEqual([
      ...[1, 2, 3, 4, 5].map((number) => [`${number}`, "room", journalId("one"), pageId(`r${number}`)]),
      ["A", "passage", journalId("one"), pageId("hall")],
    ]);
    for (const note of scene.notes) {
      const { x, y, shape } = scene.drawings.find(({ text }) => text === note.text);
      const pad = note.iconSize / 2;
      expect(contains(box(x - pad, y - pad, x + shape.width + pad, y + shape.height + pad), [note.x, note.y])).toBe(
        false,
      );
    }
  });

  it("takes only its own id from the instance", () => {
    const twin = sceneOf(showcase(), 14, "two");
    expect(twin._id).not.toBe(scene._id);
    expect([twin.walls, twin.drawings]).toEqual([scene.walls, scene.drawings]);
  });

  it("changes only a doorway and the ink around it when it is revealed", () => {
    const dungeon = showcase();
    Object.assign(dungeon.levels[0].doorways.at(-1), { kind: "door", revealed: true });
    const revealed = sceneOf(dungeon);
    expectSound(revealed);
    const only = (one, other) => one.filter((mine) => !JSON.stringify(other).includes(JSON.stringify(mine)));
    expect(only(scene.walls, revealed.walls)).toEqual(doorsOf(scene, "vault"));
    expect(only(revealed.walls, scene.walls)).toMatchObject([{ _id: doorsOf(scene, "vault")[0]._id, door: 1 }]);
    expect(only(scene.drawings, revealed.drawings).map(roleOf)).toEqual(["wall", "wall", "label"]);
    expect(only(revealed.drawings, scene.drawings).map(roleOf)).toEqual(["wall", "door"]);
    expect(revealed.notes).toEqual(scene.notes);
  });
});

describe("sceneSvg", () => {
  it.each([13, 14])("draws every Drawing on the ground of Foundry %i, fading the hidden", (foundry) => {
    const scene = sceneOf(showcase(), foundry);
    const svg = sceneSvg(scene);
    expect(svg).toContain(`viewBox="0 0 ${scene.width} ${scene.height}"`);
    expect(svg).toMatch(/<rect [^>]*fill="#[0-9a-f]{6}"/);
    for (const drawing of scene.drawings) {
      expect(svg).toContain(drawing.text ? `>${drawing.text}<` : `M${pointsOf(drawing).flat().join(" ")}`);
    }
    expect(svg.match(/ opacity="0.5"/g)).toHaveLength(scene.drawings.filter(({ hidden }) => hidden).length);
  });

  it("keeps a name as text", () => {
    expect(sceneSvg(sceneOf({ ...showcase(), name: '"><script>' }))).not.toContain("<script");
  });
});
