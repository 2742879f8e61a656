import type { Dungeon, Level } from "../plan/model";
import { depthOf } from "../plan/seen";
import { t } from "../text/translate";

const LONGEST_TITLE = 120;

/** What a level's sheet and Scene are called. */
export function titleOf(dungeon: Dungeon, { number }: Level): string {
  const { name } = dungeon;
  return depthOf(dungeon) > 1 ? t("map.levelTitle", { name, number }) : name;
}

export function shortened(title: string): string {
  const letters = [...title];
  return letters.length > LONGEST_TITLE ? `${letters.slice(0, LONGEST_TITLE).join("")}…` : title;
}

/** A generous guess, in font sizes: there is no font to measure. Scripts past Latin, Greek and Cyrillic run wide. */
export function widthOf(text: string): number {
  return [...text].reduce((sum, letter) => sum + (/[MW\u1100-\u{10ffff}]/u.test(letter) ? 1.15 : 0.72), 0);
}

export function scaleNoteOf({ grid, options }: Dungeon): string {
  return t(`map.${grid ? "hexScale" : "scale"}.${options.units === "m" ? "m" : "ft"}`);
}
