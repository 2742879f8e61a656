import { digLevel } from "../../plan/dig/dig";
import { refitRoom } from "../../plan/dig/refit";
import type { DigRules } from "../../plan/dig/rules";
import type { Options } from "../../plan/model";
import { checkLeadsTo } from "../../tables/check";
import { rollTypedDoor } from "../d8/doors";
import { LIGHT, MAP_STYLES, THEME, TRAP_REGIONS, UNITS } from "../options";
import type { Ruleset } from "../ruleset";
import { rollBeyond, rollMove, rollPassage } from "./passages";
import { rollContents, rollRoom } from "./rooms";

function rulesFor({ curvedTurns, passageContents, typedDoors }: Options): DigRules {
  return {
    entrance: rollPassage,
    move: (roller) => rollMove(roller, curvedTurns === true),
    room: rollRoom,
    beyond: rollBeyond,
    door: typedDoors ? rollTypedDoor : () => ({ door: { kind: "door" }, rolls: [] }),
    contents: (roller, of) => (of === "room" || passageContents ? rollContents(roller) : { contents: [], rolls: [] }),
  };
}

export const d100: Ruleset = {
  id: "d100",
  borrows: ["d8.door-type", "d8.door-lock"],
  options: [
    THEME,
    ...MAP_STYLES,
    UNITS,
    { key: "typedDoors", type: "boolean", initial: false },
    { key: "curvedTurns", type: "boolean", initial: false },
    { key: "passageContents", type: "boolean", initial: false },
    LIGHT,
    TRAP_REGIONS,
  ],
  refit: (request) => refitRoom(request, rollRoom),
  rollLevel({ number, options, ...request }) {
    checkLeadsTo(request.tables, "d100.passage-width", "d100.room-width");
    return digLevel({ ...request, level: number, rules: rulesFor(options) });
  },
};
