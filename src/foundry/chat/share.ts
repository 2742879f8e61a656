import { trusted, type Html } from "../../text/html";
import { InputError } from "../../text/input-error";
import { parsed, textNodesIn } from "../ui/markup";
import { reportFailure } from "../ui/notify";
import { post, renderCard } from "./card";

const FOR_THE_GM = ".tabledelve-gm, section.secret:not(.revealed)";
const JOURNAL_LINK = /@UUID\[JournalEntry\.[^\]]*\](?:\{([^}]*)\})?/g;

/** What players may read of a result, if anything. A link to the key keeps only its words. */
export function publicPart(result: string): Html | undefined {
  const body = parsed(result);
  for (const secret of body.querySelectorAll(FOR_THE_GM)) secret.remove();
  for (const node of textNodesIn(body)) node.data = node.data.replace(JOURNAL_LINK, "$1");
  // An empty paragraph would show where something was taken out.
  for (const paragraph of body.querySelectorAll("p:empty")) paragraph.remove();
  return body.textContent?.trim() ? trusted(body.innerHTML.trim()) : undefined;
}

/** Posts a whispered result for everyone, without its roll: over time the totals would tell true from false. */
export async function share({ content }: ChatMessage): Promise<void> {
  try {
    if (!game.user.isGM) throw new InputError("gmOnly");
    const card = parsed(content);
    const table = card.querySelector(".tabledelve-table")?.textContent ?? "";
    const result = publicPart(card.querySelector(".tabledelve-result")?.innerHTML ?? "");
    if (result) await post({ content: await renderCard({ lines: [{ table, result }] }) });
  } catch (error) {
    reportFailure("chat.failed.share", error);
  }
}
