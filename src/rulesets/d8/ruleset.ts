import { digLevel } from "../../plan/dig/dig";
import { refitRoom } from "../../plan/dig/refit";
import type { DigRules } from "../../plan/dig/rules";
import type { Options } from "../../plan/model";
import { rollContents } from "../d100/rooms";
import { LIGHT, MAP_STYLES, THEME, TRAP_REGIONS, UNITS } from "../options";
import type { Ruleset } from "../ruleset";
import { rollChamber } from "./chambers";
import { rollTypedDoor } from "./doors";
import { rollBeyond, rollMoves } from "./passages";
import { plainPassage } from "./rows";

function materialsIn({ materials, weakMaterial, strongMaterial }: Options): { weak: string; strong: string } {
  const [weak = "", strong = ""] = String(materials).split("-");
  return { weak: String(weakMaterial) || weak, strong: String(strongMaterial) || strong };
}

function rulesFor(options: Options): DigRules {
  const materials = materialsIn(options);
  return {
    entrance: plainPassage,
    move: (roller, along) => rollMoves(roller, along, options),
    room: rollChamber,
    beyond: (roller, from) => rollBeyond(roller, from, options),
    door(roller) {
      const { door, rolls } = rollTypedDoor(roller);
      return { door: door.strength ? { ...door, material: materials[door.strength] } : door, rolls };
    },
    // The source has no contents of its own.
    contents: (roller, of) => (of === "room" ? rollContents(roller) : { contents: [], rolls: [] }),
  };
}

export const d8: Ruleset = {
  id: "d8",
  borrows: ["d100.contents"],
  options: [
    THEME,
    ...MAP_STYLES,
    UNITS,
    { key: "squareOff", type: "boolean", initial: false, rare: true },
    { key: "skip15", type: "boolean", initial: false, rare: true },
    { key: "widest", type: "choice", initial: "30", choices: ["20", "30", "40", "50", "60"], rare: true },
    {
      key: "materials",
      type: "choice",
      initial: "wood-stone",
      choices: ["wood-stone", "stone-iron", "paper-brass", "mirror-force"],
      rare: true,
    },
    { key: "weakMaterial", type: "text", initial: "", rare: true },
    { key: "strongMaterial", type: "text", initial: "", rare: true },
    LIGHT,
    TRAP_REGIONS,
  ],
  refit: (request) => refitRoom(request, rollChamber),
  rollLevel: ({ number, options, ...request }) => digLevel({ ...request, level: number, rules: rulesFor(options) }),
};
