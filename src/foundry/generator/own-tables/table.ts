// A RollTable as plain data. It is only read, so none of its rows is ever marked as drawn.
import { MAX_ROWS } from "../../../tables/check";
import { LINK, uuidIn, withPlainDice } from "../../../tables/enrichers";
import { referencesIn, withoutReferences } from "../../../tables/paste/wording";
import { SECRET_LABEL, SECRET_MARK, splitNote, withNote } from "../../../tables/secret";
import { MAX_NESTING, type SourceRow, type SourceTable } from "../../../tables/source";
import { InputError } from "../../../text/input-error";
import { paragraphsOf } from "../../../text/plain";
import { fetched, kindOf, nameAt } from "../../world/uuid";

/** A paragraph that is one link and no more. */
const BARE_LINK = new RegExp(String.raw`^${LINK.source}\W*$`);

interface StoredTable {
  name: string;
  formula?: string;
  results: { type: string; name?: string; description?: string; documentUuid?: string; range: SourceRow["range"] }[];
}

type RowPart = Omit<SourceRow, "range">;

/** A total beyond either end takes the row at that end. */
function modified(table: SourceTable, modifier = 0): SourceTable {
  if (!modifier) return table;
  const amount = Math.abs(modifier);
  const totals = table.rows.flatMap(({ range }) => range);
  const [least, most] = [Math.min(...totals), Math.max(...totals)];
  const rows = table.rows.map(({ range: [low, high], ...row }): SourceRow => ({
    ...row,
    range: [low === least ? low - amount : low, high === most ? high + amount : high],
  }));
  return { ...table, formula: `${table.formula}${modifier > 0 ? "+" : "-"}${amount}`, rows };
}

/** What a paragraph says besides pointing at tables, if there are no more of them than the row rolls. */
function besidesPointers(words: string, rolled: number): string {
  // The mark has to stay, or what follows it would be told.
  return words
    .split(SECRET_MARK)
    .map((part) => {
      const { length } = referencesIn(part);
      return length && length <= rolled ? withoutReferences(part.trim()) : part.trim();
    })
    .join(` ${SECRET_LABEL}`)
    .trim();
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

  async #nested(uuid: string, path: readonly string[], modifier?: number, secret = false): Promise<RowPart[]> {
    const table = path.length <= MAX_NESTING && !path.includes(uuid) && (await this.read(uuid, path));
    if (!table) this.leftOut = true;
    return table ? [{ text: table.name, table: modified(table, modifier), ...(secret && { secret }) }] : [];
  }

  /** Links give way to their words. The first document is the row's, and each table is rolled beside the row. */
  async #partsOf(result: StoredTable["results"][number], path: readonly string[]): Promise<RowPart[]> {
    const own = (result.type === "document" && result.documentUuid) || undefined;
    const isTable = own && kindOf(own) === "RollTable";
    const nested = isTable ? await this.#nested(own, path) : [];
    const title = isTable ? "" : own ? await nameAt(own) : (result.name ?? "");
    if (title === undefined) {
      this.leftOut = true;
      return [];
    }
    let document = own && !isTable ? { uuid: own, name: title } : undefined;
    let before = `${title} `;
    const paragraphs: string[] = [];
    for (const paragraph of paragraphsOf(result.description ?? "", SECRET_LABEL)) {
      let [words, from] = ["", 0];
      for (const { 0: written, 1: kind = "", 2: target = "", 3: label, index } of paragraph.matchAll(LINK)) {
        const uuid = uuidIn(kind, target);
        const name = await nameAt(uuid);
        const lead = paragraph.slice(from, index);
        from = index + written.length;
        let shown = label ?? name ?? target;
        if (kindOf(uuid) === "RollTable") {
          // In quotes, it reads as a pasted row's pointer does, with its "twice" and its modifier.
          const pointers = referencesIn(`${lead}"${uuid}"${paragraph.slice(from).split(LINK, 1)[0]}`).filter(
            (to) => to.name === uuid,
          );
          const secret = SECRET_MARK.test(before + words + lead);
          for (const { modifier } of pointers.length ? pointers : [{ modifier: 0 }]) {
            nested.push(...(await this.#nested(uuid, path, modifier, secret)));
          }
          if (pointers.length) shown = `"${shown}"`;
          else if (BARE_LINK.test(paragraph)) [shown, from] = ["", paragraph.length];
        } else if (name !== undefined) document ??= { uuid, name };
        words += lead + shown;
      }
      paragraphs.push((words += paragraph.slice(from)));
      before += `${words} `;
    }
    const description = paragraphs
      .map((words) => besidesPointers(words, nested.length))
      .filter(Boolean)
      .join(" ");
    const whole = [...new Set([title.trim(), description])].filter(Boolean).join(": ");
    const text = withNote(splitNote(withPlainDice(whole)));
    return [...(text ? [{ text, ...document }] : []), ...nested];
  }
}
