// Shows what is wrong without rendering the fields again, so that the caret stays.
import type { Warning } from "../../../tables/paste/draft";
import { html } from "../../../text/html";
import { t } from "../../../text/translate";
import { partOf } from "../../ui/part";
import type { Review } from "./review";

const MAX_LISTED = 100;

function list(within: HTMLElement, warnings: readonly Warning[]): void {
  const count = warnings.length - MAX_LISTED;
  const items = warnings.slice(0, MAX_LISTED).map(({ line, text }) => {
    const label = t("paste.line", { line });
    return html`<li><button type="button" data-action="showLine" data-line="${line}">${label}</button> ${text}</li>`;
  });
  const { markup } = html`${items}${count > 0 && html`<li>${t("paste.moreWarnings", { count })}</li>`}`;
  partOf(within, ":scope > .tabledelve-warnings").innerHTML = markup;
}

export function showVerdicts(root: HTMLElement, { sheets, verdicts, warnings: general }: Review): void {
  list(partOf(root, ".tabledelve-found"), general);
  for (const element of root.querySelectorAll<HTMLElement>("[data-sheet]")) {
    const sheet = sheets[Number(element.dataset.sheet)];
    const { table, faults = [], warnings = [] } = (sheet && verdicts.get(sheet)) ?? {};
    list(element, [...faults, ...warnings]);
    partOf<HTMLInputElement>(element, "[data-path=formula]").placeholder = table?.formula ?? "";
    const faulty = new Set(faults.map(({ field }) => field));
    for (const input of element.querySelectorAll<HTMLElement>("[data-path]"))
      input.setAttribute("aria-invalid", String(faulty.has(input.dataset.path ?? "")));
    const lines = new Set(warnings.map(({ line }) => line));
    for (const row of element.querySelectorAll<HTMLElement>(".tabledelve-pasted-row"))
      row.classList.toggle("tabledelve-doubted", lines.has(Number(row.dataset.line)));
  }
  const count = [...verdicts.values()].reduce((sum, each) => sum + each.faults.length + each.warnings.length, 0);
  const summary = t("paste.summary", { tables: verdicts.size, warnings: count + general.length });
  partOf(root, ".tabledelve-summary").textContent = sheets.length ? summary : "";
}

/** Selects a line of the text, and scrolls to it. The text does not wrap, so every line is as high as the next. */
export function showLine(area: HTMLTextAreaElement, number: number): void {
  const lines = area.value.split("\n");
  const start = lines.slice(0, number - 1).reduce((sum, { length }) => sum + length + 1, 0);
  area.focus();
  area.setSelectionRange(start, start + (lines[number - 1]?.length ?? 0));
  area.scrollTo(0, (area.scrollHeight * number) / lines.length - area.clientHeight / 2);
}
