import { MODULE_ID } from "../../documents/flags";
import { InputError } from "../../text/input-error";
import { reportFailure } from "../ui/notify";
import { tableAt } from "./access";

async function macroFor({ uuid, name, img }: RollTable): Promise<Macro | undefined> {
  if (!game.user.can("MACRO_SCRIPT")) throw new InputError("chat.noScripts");
  const command = `await game.modules.get("${MODULE_ID}").api.roll(${JSON.stringify(uuid)});`;
  const existing = game.macros.find((macro) => macro.command === command && macro.canExecute);
  return existing ?? Macro.implementation.create({ name, img, type: "script", command });
}

/** Foundry's own macro for a table would draw one row and stop. */
export async function putOnHotbar(uuid: string, slot: number): Promise<void> {
  try {
    const macro = await macroFor(await tableAt(uuid));
    if (!macro) throw new InputError("chat.stopped");
    await game.user.assignHotbarMacro(macro, slot);
  } catch (error) {
    reportFailure("chat.failed.macro", error);
  }
}
