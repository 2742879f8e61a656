import { MODULE_ID, ourFlags } from "../../documents/flags";
import { InputError } from "../../text/input-error";
import { reportFailure } from "../ui/notify";
import { modeOption } from "./card";
import { postChain, type Carried } from "./chain";
import { tableAt } from "./tables";
import { holdsSecrets, postDraw, postWhisper } from "./whisper";

/** Rolls any table to chat, or tells the user why not. Drops, macros and buttons all come here. */
export async function rollToChat(uuid: string, carried: Carried = {}): Promise<void> {
  try {
    const table = await tableAt(uuid);
    const { id, pasted, kind } = ourFlags(table);
    if (id || pasted) await postChain(table, carried);
    else if (kind) await postWhisper(table);
    else if (await holdsSecrets(table)) await postDraw(table);
    else await table.draw(modeOption());
  } catch (error) {
    reportFailure("chat.failed.roll", error);
  }
}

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
