import type { Stream } from "../dice/stream";
import { clearCells, cornersOfCell } from "./floor-cells";
import type { Level, Room } from "./model";
import { doorwaysAt } from "./reach";

/** Marks a room's trap on bare floor. Waste and a sunken floor can be stood on, so they may hide one. */
export function layTrap(level: Level, room: Room, id: string, stream: Stream): void {
  const inTheWay = room.features.filter(({ kind }) => kind !== "waste" && kind !== "sunken");
  const cell = stream.pick(clearCells(room.outline, inTheWay, doorwaysAt(level, room)));
  room.features.push({ id, kind: "trap", corners: cornersOfCell(cell) });
}
