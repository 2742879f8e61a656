import { noteDeparture } from "../plan/dig/site";
import { CONTENTS, type Content, type Level, type Room } from "../plan/model";
import { doorwaysAt } from "../plan/reach";
import { rollContents } from "../rulesets/d100/rooms";
import { BUILT_IN_TABLES } from "../tables/built-in";
import type { Tables } from "../tables/model";
import type { Roller } from "../tables/roller";
import { t } from "../text/translate";

const TABLE = "d100.contents";

/** Gives a room new `contents`, rolled unless `picked`, with their record and their trap. Its secret doors decide "secret". */
export function changeContents(
  level: Level,
  room: Room,
  tables: Tables,
  roller: Roller,
  picked?: readonly Content[],
): void {
  const names = [tables, BUILT_IN_TABLES].map((each) => each.get(TABLE)?.name);
  const { contents, rolls } = picked
    ? {
        contents: CONTENTS.filter((content) => picked.includes(content)),
        rolls: [{ table: names[0] ?? TABLE, die: "", total: 0, row: t("rolls.picked") }],
      }
    : rollContents(roller);
  const doorways = doorwaysAt(level, room);
  const hasDoor = doorways.some(({ kind, from }) => kind === "secret" && from === room.id);
  const wanted = contents.includes("secret");
  if (wanted && !hasDoor) noteDeparture(rolls.at(-1), "dropped");
  const secret = hasDoor && (wanted || room.contents.includes("secret"));
  room.contents = [...(secret ? (["secret"] as const) : []), ...contents.filter((content) => content !== "secret")];
  room.rolls = [...room.rolls.filter(({ table }) => !names.includes(table)), ...rolls];
  room.features = room.features.filter(({ kind }) => kind !== "trap");
}
