import { existsSync } from "node:fs";
import { expect, it } from "vitest";
import { sheetSvg } from "../../src/art/sheet";
import { rasteriser } from "../../src/node/rasterise";
import { box, dungeonOf, room } from "../plan/hand-built";

const STRANGER = "/usr/share/fonts/truetype/liberation/LiberationSansNarrow-Regular.ttf";
const sheet = sheetSvg(dungeonOf({ rooms: [room(1, box(0, 0, 3, 3))] }), 1, "gm");
const unlettered = sheet.replace(/<text.*?<\/text>/g, "");

it.runIf(existsSync(STRANGER))("letters a map with a font that no style names, if there is no other", async () => {
  const rasterise = rasteriser({ loadSystemFonts: false, fontFiles: [STRANGER] });
  expect((await rasterise({ svg: sheet })).equals(await rasterise({ svg: unlettered }))).toBe(false);
});

it("says so when there is no font, unless the picture needs none", async () => {
  const rasterise = rasteriser({ loadSystemFonts: false });
  await expect(rasterise({ svg: sheet })).rejects.toThrow(/no font/);
  expect((await rasterise({ svg: unlettered })).toString("latin1", 1, 4)).toBe("PNG");
});
