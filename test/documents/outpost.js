import { box, doorway, dungeonOf, line, room } from "../plan/hand-built";

const fixture = (id, symbol, name, corners, more) => ({ id, kind: "fixture", symbol, name, corners, ...more });
/** Corners of a box whose far edge is its top. */
const facingNorth = (left, top, right, bottom) =>
  line(`${left},${bottom} ${left},${top} ${right},${top} ${right},${bottom}`);
const hatch = (id, from, to, sill, more) => doorway(id, "door", from, to, sill, sill, more);
const lighting = (name, lamps, more) => ({ name, lamps, bright: 3, dim: 6, color: "#ffffff", ...more });

/** A small station on hexes. A dark hub holds the entrance, with pods to its east, a tramway west and a pit south. */
export function outpost() {
  const rooms = [
    room(1, box(2, 0, 10, 8), {
      kind: "hub",
      title: "Hub",
      lighting: lighting("Dead", []),
      features: [
        { id: "in", kind: "entrance", corners: box(6, 4, 7, 5) },
        { id: "weld", kind: "bulkhead", corners: facingNorth(6, 0, 7, 1) },
        fixture("core", "reactor", "Reactor", box(3, 1, 5, 3), { blocks: "sight", cover: "full" }),
        fixture("table", "holotable", "Holotable", box(7, 2, 9, 3), { blocks: "movement", cover: "half" }),
        fixture("c1", "cables", "Cables", box(2, 7, 3, 8), { difficult: true }),
        fixture("c2", "cables", "Cables", box(9, 7, 10, 8), { difficult: true }),
      ],
    }),
    room(2, box(10, 0, 13, 6), {
      kind: "pods",
      title: "Pods",
      partitions: [line("10,3 13,3")],
      lighting: lighting("Emergency red", line("11.5,1.5 11.5,4.5"), { color: "#ff2a1a", animation: "pulse" }),
    }),
    room(3, box(0, 0, 2, 14), {
      kind: "tramway",
      title: "Tramway",
      lighting: lighting("Failing", line("0.5,2.5"), { animation: "flicker" }),
      features: [
        {
          id: "tram",
          kind: "tram",
          name: "Tram",
          corners: box(0, 9, 2, 13),
          walls: [line("1,9 2,9"), line("1,13 2,13")],
          doors: [line("0,9 1,9"), line("0,13 1,13")],
        },
      ],
    }),
    room(4, box(2, 8, 10, 14), {
      kind: "pit",
      title: "Pit",
      elevation: -1,
      difficult: true,
      notes: ["Mind the edge."],
    }),
  ];
  const doorways = [
    hatch("airlock", "r1", "r2", "10,1 10,2", { type: "airlock" }),
    hatch("sealed", "r1", "r2", "10,4 10,5", { type: "sealed", lock: "locked" }),
    hatch("wide", "r1", "r3", "2,6 2,4", { type: "wide" }),
    hatch("drop", "r1", "r4", "7,8 5,8", { kind: "open", type: "drop" }),
  ];
  return { ...dungeonOf({ rooms, doorways }), style: "station", grid: "flat", options: { units: "ft", light: "dark" } };
}
