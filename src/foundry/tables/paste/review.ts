// What the window holds between renders: the text, its tables and the GM's corrections.
import type { Table } from "../../../tables/model";
import { sheetsOf, verdictsOn, type Sheet, type Verdict } from "../../../tables/paste/corrections";
import type { Warning } from "../../../tables/paste/draft";
import { draftsIn } from "../../../tables/paste/read-paste";
import { InputError } from "../../../text/input-error";
import { t } from "../../../text/translate";

// A long paste has more fields than a browser can lay out while the GM types.
const TABLES_A_PAGE = 40;
const ROWS_AT_ONCE = 300;

export class Review {
  text = "";
  /** Why the text gives no table. */
  refusal = "";
  /** About the text as a whole, such as lines that were left out. */
  warnings: Warning[] = [];
  verdicts = new Map<Sheet, Verdict>();
  /** The indices of the long tables whose rows the GM has asked to see. */
  readonly unfolded = new Set<number>();
  pages = 1;
  #read = "";
  /** Kept through a refusal, so that a slip in the text costs no correction. */
  #sheets: Sheet[] = [];

  get sheets(): Sheet[] {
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
