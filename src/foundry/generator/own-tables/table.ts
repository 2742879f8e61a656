// A RollTable as plain data. It is only read, so none of its rows is ever marked as drawn.
import { MAX_ROWS } from "../../../tables/check";
import { MAX_NESTING, type SourceRow, type SourceTable } from "../../../tables/source";
import { InputError } from "../../../text/input-error";
import { paragraphsOf } from "../../../text/plain";
import { fetched, kindOf, nameAt } from "../../world/uuid";

const LINK = /@(\w+)\[([^\]#]*)[^\]]*\](?:\{([^}]*)\})?/g;
const INLINE_ROLL = /\[\[(?:\/(?:r|roll|gmr|gmroll|br|blindroll) )?([^[\]#/]+)(?:#[^[\]]*)?\]\](?:\{[^}]*\})?/g;
/** In a row that leads to a table, a paragraph that says no more than that. */
const POINTER = /^(?:(?:then |and )?(?:roll|go to|see)\b|@\w+\[[^\]]*\](?:\{[^}]*\})?\W*$)/i;
/** "Roll on Table 4 at −20." */
const MODIFIER = /\} at ([+−-])(\d{1,4})\b/;

interface StoredTable {
  name: string;
  formula?: string;
  results: { type: string; name?: string; description?: string; documentUuid?: string; range: SourceRow["range"] }[];
}

type RowPart = Omit<SourceRow, "range">;

/** A total beyond either end takes the row at that end. */
function modified(table: SourceTable, words: string): SourceTable {
  const [, sign, amount] = MODIFIER.exec(words) ?? [];
  if (!amount) return table;
  const totals = table.rows.flatMap(({ range }) => range);
  const [least, most] = [Math.min(...totals), Math.max(...totals)];
  const rows = table.rows.map(({ range: [low, high], ...row }): SourceRow => ({
    ...row,
    range: [low === least ? low - Number(amount) : low, high === most ? high + Number(amount) : high],
  }));
  return { ...table, formula: `${table.formula}${sign === "+" ? "+" : "-"}${amount}`, rows };
}

/** Reads one source, with the tables that it leads to. */
export class TableReader {
  /** Whether a row pointed at something deleted, or at a table too deep or already on the way. */
  leftOut = false;
  #rows = 0;

  async read(uuid: string, above: readonly string[] = []): Promise<SourceTable | undefined> {
    const table = (await fetched<{ toObject(): StoredTable }>(uuid))?.toObject();
    if (!table) return undefined;
    const { name, formula, results } = table;
    this.#rows += results.length;
    if (this.#rows > MAX_ROWS) throw new InputError("table.tooManyRows", { table: name, max: MAX_ROWS });
    const rows: SourceRow[] = [];
    for (const result of results) {
      const parts = await this.#partsOf(result, [...above, uuid]);
      rows.push(...parts.map((part) => ({ range: result.range, ...part })));
    }
    if (!rows.length) return undefined;
    return { name, formula: formula?.trim() || `1d${Math.max(...rows.map(({ range }) => range[1]))}`, rows };
  }

  async #nested(uuid: string, path: readonly string[], words = ""): Promise<RowPart[]> {
    const table = path.length <= MAX_NESTING && !path.includes(uuid) && (await this.read(uuid, path));
    if (!table) this.leftOut = true;
    return table ? [{ text: table.name, table: modified(table, words) }] : [];
  }

  /** Links give way to their words. The first document is the row's, and each table is rolled beside the row. */
  async #partsOf(result: StoredTable["results"][number], path: readonly string[]): Promise<RowPart[]> {
    let uuid = (result.type === "document" && result.documentUuid) || undefined;
    if (uuid && kindOf(uuid) === "RollTable") return this.#nested(uuid, path);
    const name = uuid ? await nameAt(uuid) : result.name;
    if (uuid && name === undefined) {
      this.leftOut = true;
      return [];
    }
    const [nested, paragraphs]: [RowPart[], { words: string; points: boolean }[]] = [[], []];
    for (const paragraph of paragraphsOf(result.description ?? "", " GM: ")) {
      let words = paragraph;
      for (const [written, kind, target = "", label] of paragraph.matchAll(LINK)) {
        const linked = kind === "UUID" ? target : `${kind}.${target}`;
        const known = await nameAt(linked);
        if (kindOf(linked) === "RollTable") nested.push(...(await this.#nested(linked, path, paragraph)));
        else if (known !== undefined) uuid ??= linked;
        words = words.replace(written, () => label ?? known ?? target);
      }
      paragraphs.push({ words, points: POINTER.test(paragraph) });
    }
    const description = paragraphs.flatMap(({ words, points }) => (points && nested.length ? [] : words)).join(" ");
    const text = [...new Set([name?.trim(), description])].filter(Boolean).join(": ").replace(INLINE_ROLL, "[[$1]]");
    return [...(text ? [{ text, ...(uuid && { uuid }) }] : []), ...nested];
  }
}
