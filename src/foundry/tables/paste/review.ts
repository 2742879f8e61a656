// What the window holds between renders: the text, its tables and the GM's corrections.
import { pastedTableData } from "../../../documents/pasted";
import { commit } from "../../../sync/commit";
import type { Table } from "../../../tables/model";
import { sheetsOf, verdictsOn, type TypedTable, type Verdict } from "../../../tables/paste/corrections";
import type { Warning } from "../../../tables/paste/draft";
import { draftsIn } from "../../../tables/paste/read-paste";
import { html } from "../../../text/html";
import { InputError } from "../../../text/input-error";
import { t } from "../../../text/translate";
import { partOf } from "../../ui/dom";
import { inTransaction } from "../../world/transaction";

// A long paste has more fields than a browser can lay out while the GM types.
const TABLES_A_PAGE = 40;
const ROWS_AT_ONCE = 300;

export class Review {
  text = "";
  /** Why the text gives no table. */
  refusal = "";
  /** About the text as a whole, such as lines that were left out. */
  warnings: Warning[] = [];
  verdicts = new Map<TypedTable, Verdict>();
  /** The indices of the long tables whose rows the GM has asked to see. */
  readonly unfolded = new Set<number>();
  pages = 1;
  #read = "";
  /** Kept through a refusal, so that a slip in the text costs no correction. */
  #sheets: TypedTable[] = [];

  get sheets(): TypedTable[] {
    return this.refusal || !this.#read.trim() ? [] : this.#sheets;
  }

  /** Takes in what has been typed. Answers whether the text had changed. */
  check(): boolean {
    const changed = this.text !== this.#read;
    if (changed) this.#readText();
    this.verdicts = verdictsOn(this.sheets);
    return changed;
  }

  #readText(): void {
    [this.#read, this.refusal, this.warnings] = [this.text, "", []];
    if (!this.text.trim()) return;
    try {
      const { drafts, warnings } = draftsIn(this.text);
      [this.#sheets, this.warnings] = [sheetsOf(drafts, this.#sheets), warnings];
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.refusal = error.message;
    }
  }

  /** The tables to create. Throws an `InputError` at the first field that cannot be read. */
  tables(): Table[] {
    const verdicts = [...this.verdicts.values()];
    const [fault] = verdicts.flatMap(({ faults }) => faults);
    if (fault) throw new InputError("paste.fault", { line: fault.line, cause: fault.text });
    return verdicts.flatMap(({ table }) => table ?? []);
  }

  /** For the template. */
  get context(): object {
    let room = ROWS_AT_ONCE;
    const sheets = this.sheets.slice(0, this.pages * TABLES_A_PAGE).map((sheet, index) => {
      const count = sheet.rows.length;
      const fits = sheet.kept && count <= room;
      if (fits) room -= count;
      const unfold = sheet.kept && !fits && !this.unfolded.has(index) && t("paste.unfold", { count });
      const rows = (sheet.kept && !unfold ? sheet.rows : []).map((row, i) => ({ ...row, at: i, number: i + 1 }));
      return { ...sheet, index, number: index + 1, rows, unfold, removable: count > 1 };
    });
    const count = this.sheets.length - sheets.length;
    return { sheets, refusal: this.refusal, more: count > 0 && t("paste.more", { count }) };
  }
}

/** Creates all of the tables or none, in the folder called `name`, which is made if it is missing. */
export function createTables(tables: readonly Table[], name: string): Promise<RollTable[]> {
  return inTransaction(async (transaction) => {
    const existing = game.folders.find((folder) => folder.type === "RollTable" && folder.name === name);
    const folder = existing?.id ?? foundry.utils.randomID();
    const data = pastedTableData(tables, foundry.utils.randomID()).map((table) => ({ ...table, folder }));
    const folders = [{ _id: folder, name, type: "RollTable" }];
    await commit(transaction, { documents: { Folder: folders, RollTable: data }, ledger: new Map() });
    return data.flatMap(({ _id }) => game.tables.get(_id) ?? []);
  });
}

// Shows what is wrong without rendering the fields again, so that the caret stays.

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
