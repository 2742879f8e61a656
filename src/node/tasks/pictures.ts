// `npm run pictures`: draws the README's pictures.
import { Resvg } from "@resvg/resvg-js";
import { writeFileSync } from "node:fs";
import { sheetSvg } from "../../art/sheet";
import { generate } from "../../rulesets/generate";

const sheet = sheetSvg(generate({ ruleset: "d100", seed: "s1", rooms: 14 }), 1, "gm");
writeFileSync("docs/pictures/d100.png", new Resvg(sheet, { fitTo: { mode: "width", value: 1400 } }).render().asPng());
