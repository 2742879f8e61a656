import { SYMBOLS } from "../../src/plan/feature";
import { box, doorway, dungeonOf, line, room } from "../plan/hand-built";

/** With its back to the north. */
function feature(id, kind, [left, top, right, bottom], more) {
  const [a, b, c, d] = box(left, top, right, bottom);
  return { id, kind, corners: [d, a, b, c], ...more };
}

function fixture(symbol, i) {
  const [x, y] = [1 + 3 * ((i - 10) % 5), 3 + 3 * Math.floor((i - 10) / 5)];
  const cells = i < 10 ? [i + 1, 0, i + 2, 1] : [x, y, x + 2, y + (i < 19 ? 2 : 1)];
  return feature(symbol, "fixture", cells, { symbol, name: symbol });
}

const exit = (id, kind, from, to, sill, more) => doorway(id, kind, from, to, sill, sill, more);

/** A station with every symbol and exit. Room 5 lies behind a concealed hatch. */
export function deck(grid) {
  const lift = feature("lift", "elevator", [18, 9, 20, 11], { way: "up" });
  const hall = [feature("in", "entrance", [17, 3, 18, 4]), feature("trap", "trap", [20, 3, 21, 4])];
  const bay = [...SYMBOLS.map(fixture), feature("weld", "bulkhead", [13, 0, 14, 1])];
  const plan = dungeonOf({
    entrance: [17.5, 3.5],
    rooms: [
      room(1, box(17, 2, 23, 7), { kind: "lobby", title: "Lobby", features: hall }),
      room(2, box(0, 0, 17, 12), { kind: "bay", title: "Bay", features: bay }),
      room(3, box(23, -1, 30, 9), { kind: "pit", title: "Pit", elevation: -1 }),
      room(4, box(17, -1, 23, 2), { kind: "pods", title: "Pods", partitions: [line("20,-1 20,2")] }),
      room(5, box(17, 7, 21, 11), { kind: "elevator", title: "Elevator", features: [lift], centre: [17.5, 7.5] }),
    ],
    doorways: [
      exit("wide", "door", "r1", "r2", "17,6 17,4", { type: "wide" }),
      exit("drop", "open", "r1", "r3", "23,3 23,5", { type: "drop" }),
      exit("secure", "door", "r1", "r4", "18,2 19,2", { type: "secure", lock: "locked" }),
      exit("sealed", "door", "r1", "r4", "21,2 22,2", { type: "sealed", lock: "locked" }),
      exit("hatch", "secret", "r1", "r5", "20,7 19,7"),
    ],
  });
  return { ...plan, ruleset: "station", name: "Kessler Relay", style: "station", ...(grid && { grid }) };
}
