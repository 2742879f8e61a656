import type { Dungeon, Level } from "../plan/model";
import { t } from "../text/translate";

/** What a level's sheet and Scene are called. */
export function titleOf({ name, levels }: Dungeon, { number }: Level): string {
  return levels.length > 1 ? t("map.levelTitle", { name, number }) : name;
}
