import type { Dungeon } from "../../plan/model";
import { t } from "../../text/translate";
import { post } from "../chat/card";
import { forGMs } from "../chat/mode";
import { cardContent, type Card } from "./card-content";

/** When players get a card without the GM's notes, the GM is whispered the whole one as well. */
export async function postCard(dungeon: Dungeon, instance: string, card: Card): Promise<void> {
  const message = (audience: Card["audience"]): ChatMessage.CreateData => ({
    speaker: { alias: t("exploring.speaker") },
    content: cardContent(dungeon, instance, { ...card, audience }),
  });
  if (card.audience !== "gm") await post(message(card.audience));
  if (card.audience !== "everyone") await post(forGMs(message("gm")));
}
