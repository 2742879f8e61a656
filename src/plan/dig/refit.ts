import type { Roller } from "../../tables/roller";
import type { Feature } from "../feature";
import { centreOf, clearCells, cornersOfCell } from "../floor-cells";
import { REFIT_TRIES, type Refit, type RefitRequest } from "../refit";
import { reshaper } from "../reshape";
import type { RoomSpec } from "./rules";

/** The first different shape that fits in a room's place. Its exits and openings stay the room's own. */
export function refitRoom(order: RefitRequest, rollRoom: (roller: Roller) => RoomSpec): Refit | undefined {
  const { room, roller } = order;
  const fit = reshaper(order);
  for (let tries = 0; tries < REFIT_TRIES; tries++) {
    const { shape, height, rolls } = rollRoom(roller);
    const { outline, doorways } = fit(shape) ?? {};
    if (!outline || !doorways) continue;
    const features: Feature[] = room.features.filter(({ link }) => link);
    for (const opening of room.features.filter(({ link, kind, prop }) => !link && !prop && kind !== "trap")) {
      features.push({ ...opening, corners: cornersOfCell(roller.pick(clearCells(outline, features, doorways))) });
    }
    const centre = centreOf(outline, features);
    // What the fitting chose for the ways that stay is still true.
    const notes = room.rolls.filter(({ die }) => !die);
    return {
      room: { ...room, kind: shape.kind, outline, centre, height, features, rolls: [...rolls, ...notes] },
      doorways,
    };
  }
  return undefined;
}
