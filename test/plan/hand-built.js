import { boxOf } from "../../src/plan/geometry";

/** "0,0 4,0" as points. */
export const line = (text) => text.split(" ").map((point) => point.split(",").map(Number));

export const box = (left, top, right, bottom) =>
  line(`${left},${top} ${right},${top} ${right},${bottom} ${left},${bottom}`);

function space(id, outline, more) {
  const [left, top, right, bottom] = boxOf(outline);
  const centre = [Math.floor((left + right) / 2) + 0.5, Math.floor((top + bottom) / 2) + 0.5];
  return { id, outline, centre, height: 10, contents: [], features: [], rolls: [], ...more };
}

export const room = (number, outline, more) => space(`r${number}`, outline, { number, kind: "rectangle", ...more });
export const passage = (id, outline, more) => space(id, outline, { width: 10, ...more });

export function doorway(id, kind, from, to, near, far, more) {
  const ends = { near: line(near), far: line(far) };
  const [left, right] = [ends.near[0], ends.near.at(-1)];
  const heading = left[1] === right[1] ? (left[0] < right[0] ? 0 : 4) : left[1] < right[1] ? 2 : 6;
  return { id, kind, from, to, heading, ...ends, length: near === far ? 0 : 1, sill: [left, right], ...more };
}

export function dungeonOf({ rooms = [], passages = [], doorways = [], entrance = rooms[0].centre }) {
  const level = { number: 1, entrance, rooms, passages, doorways };
  return { schemaVersion: 1, ruleset: "d100", seed: "s", name: "The Vault", options: { units: "ft" }, levels: [level] };
}

const feature = (kind, way, corners) => ({ id: `${kind} ${way}`, kind, way, corners });

/** A level with every kind of doorway and feature. Room 5 lies behind a secret door; another links rooms 1 and 2. */
export function showcase() {
  const hall = [
    feature("entrance", "down", box(0, 10, 2, 12)),
    feature("steps", "up", box(7, 10, 9, 12)),
    feature("slope", "down", box(14, 10, 16, 12)),
    feature("ladder", "down", box(19, 10, 21, 12)),
  ];
  const openings = [
    feature("trapdoor", "down", box(1, 3, 2, 4)),
    feature("trapdoor", "up", box(3, 3, 4, 4)),
    feature("chute", "down", box(5, 3, 6, 4)),
    feature("chute", "up", box(1, 7, 2, 8)),
    feature("trap", undefined, box(5, 7, 6, 8)),
  ];
  return dungeonOf({
    entrance: [2.5, 10.5],
    rooms: [
      room(1, box(0, 2, 7, 9), { features: openings }),
      room(2, box(8, 2, 15, 9)),
      room(3, line("19,1 21,1 24,4 24,6 21,9 19,9 16,6 16,4"), { kind: "octagon" }),
      room(4, box(8, 13, 15, 19)),
      room(5, box(16, 13, 22, 19)),
    ],
    passages: [
      passage("hall", box(0, 10, 24, 12), { features: hall, letter: "A" }),
      passage("spur", box(3, 12, 5, 18)),
    ],
    doorways: [
      doorway("locked", "door", "hall", "r1", "3,10 4,10", "3,9 4,9", { lock: "locked", strength: "strong" }),
      doorway("arch", "arch", "hall", "r2", "10,10 12,10", "10,9 12,9"),
      doorway("shortcut", "secret", "r1", "r2", "7,5 7,6", "8,5 8,6"),
      doorway("bent", "door", "r3", "r2", "16,5 16,4 17,3", "15,5 15,3", { sill: line("16,5 16,3") }),
      doorway("slanted", "door", "r3", "hall", "22,8 21,9", "22,10 21,10", {
        heading: 4,
        sill: line("22,9 21,9"),
        lock: "barred",
      }),
      doorway("junction", "open", "hall", "spur", "5,12 3,12", "5,12 3,12"),
      doorway("gate", "gate", "spur", "r4", "5,15 5,16", "8,15 8,16", { length: 3 }),
      doorway("portcullis", "portcullis", "hall", "r4", "12,12 11,12", "12,13 11,13"),
      doorway("vault", "secret", "r4", "r5", "15,15 15,16", "16,15 16,16"),
    ],
  });
}
