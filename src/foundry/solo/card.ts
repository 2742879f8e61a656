import type { Report } from "../../campaign/model";
import { documentId } from "../../documents/ids";
import { inert } from "../../documents/key/prose";
import type { Save } from "../../sync/campaign/save";
import type { Transaction } from "../../sync/transaction";
import { html } from "../../text/html";
import { InputError } from "../../text/input-error";
import { t } from "../../text/translate";
import { forGMs } from "../chat/mode";

const cardId = ({ id, campaign }: Save): string => documentId(id, "card", campaign.steps);

function cardOf({ title, lines }: Report): string {
  const paragraphs = lines.map(({ text, dice, tone = "plain" }) => {
    const rolled = dice.length > 0 && html` <small>${inert(dice.join(" · "))}</small>`;
    return html`<p class="tabledelve-${tone}">${inert(text)}${rolled}</p>`;
  });
  return html`<div class="tabledelve-report"><h3>${inert(title)}</h3>${paragraphs}</div>`.markup;
}

/** Takes back the card of the step that led to `save`, if it is still in the chat. */
export async function dropCard(save: Save): Promise<void> {
  await game.messages.get(cardId(save))?.delete();
  if (game.messages.has(cardId(save))) throw new Error(t("world.refused.delete", { type: "ChatMessage", count: 1 }));
}

/** Whispered, so that a solo game does not fill the players' chat. */
export async function postCard(transaction: Transaction, save: Save): Promise<void> {
  const { report } = save;
  if (!report) return;
  // The step may have been cut off after its card, or the journal restored from a backup.
  await dropCard(save);
  const { name, day } = (save.previous ?? save).campaign;
  const data = forGMs({
    _id: cardId(save),
    content: cardOf(report),
    speaker: { alias: t("soloPlay.cardFrom", { name, day: day.number }) },
    ...(report.lines.some(({ dice }) => dice.length) && { sound: CONFIG.sounds.dice }),
  });
  transaction.onFailure(() => dropCard(save));
  if (!(await ChatMessage.implementation.create(data, { keepId: true }))) throw new InputError("chat.stopped");
}
