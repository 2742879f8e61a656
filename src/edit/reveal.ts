import type { Dungeon } from "../plan/model";
import { changeWhole } from "../plan/seen";
import { InputError, quote } from "../text/input-error";

/** The dungeon with one secret doorway made an ordinary door. */
export function revealDoorway(dungeon: Dungeon, doorwayId: string): Dungeon {
  return changeWhole(dungeon, (whole) => {
    const revealed = structuredClone(whole);
    const doorway = revealed.levels.flatMap((level) => level.doorways).find(({ id }) => id === doorwayId);
    if (doorway?.revealed) throw new InputError("reveal.done");
    if (doorway?.kind !== "secret") throw new InputError("reveal.unknown", { id: quote(doorwayId) });
    doorway.kind = "door";
    doorway.revealed = true;
    return revealed;
  });
}
