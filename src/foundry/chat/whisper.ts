// A dungeon's own tables, which are whispered and may then be shared. Their rows lead nowhere, so Foundry draws them.
import { inert, link } from "../../documents/key/prose";
import { INLINE_DICE } from "../../tables/walk";
import { html, trusted, type Html } from "../../text/html";
import { InputError, quote } from "../../text/input-error";
import { parsed, textNodesIn } from "../ui/dom";
import { reportFailure } from "../ui/notify";
import { forGMs, post, renderCard, withDice } from "./card";

function checkFormula({ name }: RollTable, formula: string): void {
  if (formula.trim() && Roll.validate(formula)) return;
  throw new InputError("chat.formula", { table: quote(name), formula: quote(formula) });
}

/** The GM may have added rows of any kind. */
function rowOf({ name, description, documentUuid }: TableResult): Html {
  const title = documentUuid ? link(documentUuid, name || documentUuid) : name && inert(name);
  return html`${[title && html`<p>${title}</p>`, trusted(description)]}`;
}

/** Rolls the [[dice]] in a row here, so that they join the message's rolls. A [[/r command]] stays a button. */
async function withDiceRolled(table: RollTable, row: Html, rolls: Roll[]): Promise<Html> {
  const body = parsed(row.markup);
  for (const node of textNodesIn(body)) {
    for (const [whole, formula = ""] of node.data.matchAll(INLINE_DICE)) {
      if (formula.startsWith("/")) continue;
      checkFormula(table, formula);
      const roll = await Roll.create(formula).evaluate({ allowInteractive: game.user.isGM });
      rolls.push(roll);
      node.data = node.data.replace(whole, String(roll.total));
    }
  }
  return trusted(body.innerHTML);
}

export async function postWhisper(table: RollTable): Promise<void> {
  checkFormula(table, table.formula ?? "");
  if (!table.results.size) throw new InputError("table.empty", { table: table.name });
  const { roll, results } = await table.draw({ displayChat: false });
  // Foundry has said why.
  if (!results.length) return;
  const rolls = [roll];
  const result = await withDiceRolled(table, html`${results.map(rowOf)}`, rolls);
  const line = { table: table.name, result, roll: { die: roll.formula, total: roll.total ?? 0 } };
  const content = await renderCard({ lines: [line], shareable: publicPart(result.markup) !== undefined });
  await post(forGMs(withDice(content, rolls)));
}

const FOR_THE_GM = ".tabledelve-gm, section.secret:not(.revealed)";
const JOURNAL_LINK = /@UUID\[JournalEntry\.[^\]]*\](?:\{([^}]*)\})?/g;

/** What players may read of a result, if anything. A link to the key keeps only its words. */
function publicPart(result: string): Html | undefined {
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
