import * as v from "valibot";
import type { DoorSpec } from "../../plan/dig/rules";
import type { Roller } from "../../tables/roller";
import { meaningOf, recordsOf, stepOn } from "../meaning";

const TYPE = v.object({
  kind: v.picklist(["door", "gate", "portcullis", "secret"]),
  strength: v.optional(v.picklist(["weak", "strong"])),
});
const LOCK = v.object({ fastened: v.boolean() });

export function rollTypedDoor(roller: Roller): DoorSpec {
  const steps = roller.chain("d8.door-type");
  const door: DoorSpec["door"] = { ...meaningOf(stepOn(steps, "d8.door-type"), TYPE) };
  if (meaningOf(stepOn(steps, "d8.door-lock"), LOCK).fastened) {
    door.lock = door.kind === "portcullis" || roller.flip() ? "locked" : "barred";
  }
  return { door, rolls: recordsOf(steps) };
}
