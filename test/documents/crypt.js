const box = (left, top, right, bottom) => [
  [left, top],
  [right, top],
  [right, bottom],
  [left, bottom],
];

function floor(id, [left, top, right, bottom], more) {
  const centre = [Math.floor((left + right) / 2) + 0.5, Math.floor((top + bottom) / 2) + 0.5];
  return {
    id,
    outline: box(left, top, right, bottom),
    centre,
    height: 10,
    contents: [],
    features: [],
    rolls: [],
    ...more,
  };
}

/** A doorway one cell long and wide, through the cell at x, y. */
function doorway(id, kind, from, to, heading, [x, y], more) {
  const corners = box(x, y, x + 1, y + 1);
  const corner = (i) => corners[(heading / 2 + i) % 4];
  const near = [corner(3), corner(2)];
  return { id, kind, from, to, heading, near, far: [corner(0), corner(1)], length: 1, sill: near, ...more };
}

/**
 * A small plan with one of most things that a key tells of. Passage A holds the entrance and runs north into Room 1.
 * From there a secret door leads east to Room 2, and two doors lead north, to a dead end and by a passage to Room 3.
 */
export const crypt = () => ({
  schemaVersion: 1,
  ruleset: "d100",
  seed: "crypt",
  name: "The Crypt",
  options: { units: "ft", typedDoors: true },
  levels: [
    {
      number: 1,
      entrance: [13.5, 34.5],
      rooms: [
        floor("r1", [10, 20, 18, 26], {
          number: 1,
          kind: "rectangle",
          height: 20,
          contents: ["creatures", "treasure", "secret"],
          rolls: [
            { table: "Room Depth", die: "1d100", total: 64, modifier: -20, row: "30 ft deep", departures: ["shrunk"] },
            { table: "Room Exits", die: "", total: 0, row: "A door", departures: ["forced"] },
          ],
        }),
        floor("r2", [19, 20, 25, 26], {
          number: 2,
          kind: "rectangle",
          features: [{ id: "f1", kind: "chute", corners: box(20, 21, 21, 22), way: "down", lands: "passage" }],
        }),
        floor("r3", [14, 6, 20, 12], { number: 3, kind: "rectangle" }),
      ],
      passages: [
        floor("p1", [13, 27, 15, 37], {
          width: 10,
          letter: "A",
          features: [
            {
              id: "f2",
              kind: "entrance",
              corners: [
                [13, 37],
                [13, 35],
                [15, 35],
                [15, 37],
              ],
              way: "down",
            },
          ],
        }),
        floor("p2", [16, 13, 17, 19], {
          width: 5,
          features: [
            {
              id: "f3",
              kind: "steps",
              corners: [
                [16, 17],
                [16, 15],
                [17, 15],
                [17, 17],
              ],
              way: "up",
            },
          ],
          rolls: [{ table: "Passage Width", die: "1d100", total: 7, row: "5 ft wide" }],
        }),
        floor("p3", [11, 15, 12, 19], { width: 5 }),
      ],
      doorways: [
        doorway("d1", "arch", "p1", "r1", 0, [13, 26]),
        doorway("d2", "secret", "r1", "r2", 2, [18, 22]),
        doorway("d3", "door", "r1", "p2", 0, [16, 19], { strength: "strong", lock: "barred" }),
        doorway("d4", "portcullis", "r1", "p3", 0, [11, 19]),
        doorway("d5", "door", "p2", "r3", 0, [16, 12]),
      ],
    },
  ],
});
