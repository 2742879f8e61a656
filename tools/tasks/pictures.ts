// `npm run pictures`: draws the README's pictures.
import { Resvg } from "@resvg/resvg-js";
import { writeFileSync } from "node:fs";
import { sheetSvg } from "../../src/art/sheet";
import { units } from "../../src/art/svg";
import { pictureOf } from "../../src/exports/picture";
import { distance } from "../../src/plan/geometry";
import type { Dungeon, Point } from "../../src/plan/model";
import { generate } from "../../src/rulesets/generate";

/** In cells. */
const VIEW = [21, 14] as const;

function draw(name: string, svg: string, width: number): void {
  const png = new Resvg(svg, { fitTo: { mode: "width", value: width } }).render().asPng();
  writeFileSync(`docs/pictures/${name}.png`, png);
}

/** The part of the first level's picture that has most to see. */
function closeUp(dungeon: Dungeon): string {
  const [level] = dungeon.levels;
  if (!level) throw new Error("The dungeon has no level.");
  const features = level.rooms.flatMap((room) => room.features);
  const interest = (at: Point): number =>
    new Set(
      features.filter(({ corners }) => distance(corners[0], at) < VIEW[1] / 2).map(({ kind, name }) => kind + name),
    ).size;
  const [x, y] = level.doorways.map(({ sill }) => sill[0]).reduce((a, b) => (interest(b) > interest(a) ? b : a));
  const view = [x - VIEW[0] / 2, y - VIEW[1] / 2, ...VIEW].map(units);
  const frame = `width="${view[2]}" height="${view[3]}" viewBox="${view.join(" ")}"`;
  return pictureOf(dungeon, level).svg.replace(/width=.*?viewBox=".*?"/, frame);
}

const rolled = { ruleset: "d100", seed: "s1", rooms: 14 };
draw("d100", sheetSvg(generate({ ...rolled, options: { theme: "tomb" } }), 1, "gm"), 1300);
draw("station", sheetSvg(generate({ ruleset: "station", seed: "s2", rooms: 16 }), 1, "gm"), 1300);
draw("stone", closeUp(generate({ ...rolled, options: { theme: "tomb", style: "stone" } })), 1050);
