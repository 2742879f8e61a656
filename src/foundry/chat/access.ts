import { InputError } from "../../text/input-error";

export const maySee = (table: RollTable): boolean => table.testUserPermission(game.user, "OBSERVER");

/** The table at `uuid`, if this user may roll it. A refusal does not give away its name. */
export async function tableAt(uuid: string): Promise<RollTable> {
  const table: unknown = await fromUuid(uuid);
  if (!(table instanceof RollTable)) throw new InputError("chat.gone");
  if (!maySee(table)) throw new InputError("chat.hidden");
  return table;
}
