import { InputError, quote } from "../../text/input-error";

export const maySee = (table: RollTable): boolean => table.testUserPermission(game.user, "OBSERVER");

/** The table at `uuid`, if this user may roll it. A refusal does not give away its name. */
export async function tableAt(uuid: string): Promise<RollTable> {
  if (typeof uuid !== "string") throw new InputError("text", { field: "uuid", value: quote(uuid) });
  const table: unknown = await fromUuid(uuid);
  if (!(table instanceof RollTable)) throw new InputError("chat.gone");
  if (!maySee(table)) throw new InputError("chat.hidden");
  return table;
}
