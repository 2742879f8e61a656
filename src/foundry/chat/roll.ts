import { ourFlags } from "../../documents/flags";
import { reportFailure } from "../ui/notify";
import { tableAt } from "./access";
import { postChain, type Carried } from "./chain";
import { modeOption } from "./mode";
import { postWhisper } from "./whisper";

/** Rolls any table to chat, or tells the user why not. Drops, macros and buttons all come here. */
export async function rollToChat(uuid: string, carried: Carried = {}): Promise<void> {
  try {
    const table = await tableAt(uuid);
    const { id, pasted, kind } = ourFlags(table);
    if (id || pasted) await postChain(table, carried);
    else if (kind) await postWhisper(table);
    else await table.draw(modeOption());
  } catch (error) {
    reportFailure("chat.failed.roll", error);
  }
}
