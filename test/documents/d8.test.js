import { describe, expect, it } from "vitest";
import { pageId } from "../../src/documents/ids";
import { toDocuments } from "../../src/index";
import { box, doorway, dungeonOf, passage, room } from "../plan/hand-built";
import { textOf } from "./reading";

const pillar = (x) => ({
  id: `pillar ${x}`,
  kind: "pillar",
  blocks: "sight",
  corners: box(x - 0.3, 2.7, x + 0.3, 3.3),
});

function hall(door = {}) {
  const features = [
    ...[2, 5, 8].map(pillar),
    { id: "bridge", kind: "bridge", corners: box(10, 0, 12, 6), below: "A crossroads. Roll again" },
  ];
  return toDocuments(
    dungeonOf({
      rooms: [room(1, box(13, 0, 18, 6))],
      passages: [passage("hall", box(0, 0, 12, 6), { features, letter: "A" })],
      doorways: [doorway("d", "door", "hall", "r1", "12,2 12,3", "13,2 13,3", door)],
    }),
  );
}

describe("a pillared hall", () => {
  it("has three walls to a pillar, which block everything", () => {
    const [{ walls, grid }] = hall().scenes;
    const short = walls.filter(({ c }) => Math.hypot(c[2] - c[0], c[3] - c[1]) < grid.size);
    expect(short.map(Object.keys)).toEqual(Array(9).fill(["_id", "c"]));
  });

  it("is keyed with one line for its pillars, and with what lies under its bridge", () => {
    const page = textOf(hall().journal, pageId("hall"));
    expect(page.match(/.*pillar.*/g)).toEqual(["3 pillars block sight and movement, and give cover."]);
    expect(page).toContain("what lies beneath: A crossroads.\n");
  });
});

it.each([
  ["weak", "wood", "woodCreaky", "Weak wooden door"],
  ["strong", "iron", "metal", "Strong iron door"],
  ["strong", "force", "magicWall", "Strong door of force"],
  ["strong", "<b>bone", "woodHeavy", "Strong &lt;b&gt;bone door"],
])("sounds and keys a %s door of %s", (strength, material, doorSound, words) => {
  const { scenes, journal } = hall({ strength, material, lock: "barred" });
  expect(scenes[0].walls.filter(({ door }) => door)).toMatchObject([{ doorSound, ds: 2 }]);
  expect(textOf(journal, pageId("r1"))).toContain(`${words}, barred`);
});
