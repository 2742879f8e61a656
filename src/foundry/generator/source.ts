// The choice between our tables and the world's copies of them.
import type { Dungeon } from "../../plan/model";
import { t } from "../../text/translate";
import { copyId, tableIdOf } from "../tables/copies";
import { copiesFor, usedBy } from "../tables/shelf";
import { partOf } from "../ui/part";
import type { Draft } from "./draft";

const MAX_NAMED = 3;

/** `generate`'s `tables`. Ours stand in for any copy that is missing. */
export const tablesFor = ({ ruleset, source }: Pick<Draft, "ruleset" | "source">): object[] =>
  source === "world" ? copiesFor(ruleset).map((table) => table.toObject()) : [];

/** Tables that a GM could take for the copies that count. */
function straysFor(ruleset: string): RollTable[] {
  const used = usedBy(ruleset);
  return game.tables.filter((table) => {
    const id = tableIdOf(table);
    return id !== undefined && used.includes(id) && table.id !== copyId(id);
  });
}

function listed(key: string, tables: readonly { name: string }[]): string {
  const names = tables.slice(0, MAX_NAMED).map(({ name }) => name);
  if (tables.length > MAX_NAMED) names.push(t("source.more", { count: tables.length - MAX_NAMED }));
  return tables.length ? t(key, { tables: names.join(", ") }) : "";
}

function hintFor({ source }: Draft, hasCopies: boolean, dungeon?: Dungeon): string {
  if (!hasCopies) return t("source.none");
  if (source !== "world") return t("source.unused");
  return dungeon ? listed("source.edited", dungeon.tables ?? []) || t("source.unedited") : "";
}

/** Offers the copies if there are any, and says which of them `dungeon` was rolled on. */
export function showSource(form: HTMLElement, draft: Draft, dungeon?: Dungeon): void {
  const hasCopies = copiesFor(draft.ruleset).length > 0;
  partOf<HTMLInputElement>(form, "[name=source][value=world]").disabled = !hasCopies;
  partOf<HTMLInputElement>(form, `[name=source][value=${hasCopies ? draft.source : "module"}]`).checked = true;
  const hints = [hintFor(draft, hasCopies, dungeon), listed("source.strays", straysFor(draft.ruleset))];
  partOf(form, ".tabledelve-source-hint").textContent = hints.join(" ").trim();
}
