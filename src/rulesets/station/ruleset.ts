import { HEX_GRIDS } from "../../plan/model";
import { ADVENTURE, FIT, ONE_SCENE, STATION_STYLES, TRAP_REGIONS, UNITS, WANDERERS } from "../options";
import type { Ruleset } from "../ruleset";
import { stationRemodeller } from "./hand/remodeller";
import { rollStationLevel, stationCapacity } from "./level";
import { refitRoom } from "./refit";
import { layBattle } from "./skirmish/battle";

const SKIRMISH_ROOMS = 8;

export const station: Ruleset = {
  id: "station",
  options: [
    { key: "grid", type: "choice", initial: "flat", choices: [...HEX_GRIDS, "square"], basic: true },
    { key: "skirmish", type: "boolean", initial: false, basic: true },
    WANDERERS,
    FIT,
    ADVENTURE,
    ...STATION_STYLES,
    UNITS,
    TRAP_REGIONS,
    ONE_SCENE,
  ],
  borrows: ["d100.contents"],
  theme: "station",
  usualRooms: ({ skirmish }) => (skirmish ? SKIRMISH_ROOMS : undefined),
  planKind(options) {
    const grid = HEX_GRIDS.find((known) => known === options.grid);
    return { style: "station", ...(grid && { grid }) };
  },
  refit: refitRoom,
  remodeller: stationRemodeller,
  layBattle,
  capacity: stationCapacity,
  rollLevel: rollStationLevel,
};
