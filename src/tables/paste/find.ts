// Finds the tables among the lines of a paste, and what each is called.
import type { TableDraft, Line, Warn } from "./draft";
import { draftsOfGrid, isHeader } from "./grids";
import { headingOf, isSureHeading, mayBeHeading, type TableHeading } from "./headings";
import { bulletedRows, isProse, numbered, rangedRows } from "./lists";

/** A heading may stand this many lines above its rows, with a description between. */
const MAX_PREAMBLE = 4;
const LEAST_BARE_ITEMS = 3;

interface Preamble extends TableHeading {
  line: number;
  description: string;
}

/** Takes a table's heading from the end of the loose lines above it. */
function takeHeading(loose: Line[]): Preamble | undefined {
  const above = loose
    .slice(-2 * MAX_PREAMBLE)
    .filter(({ text }) => text)
    .slice(-MAX_PREAMBLE);
  let at = above.findLastIndex(({ text }) => isSureHeading(text));
  if (at < 0 && mayBeHeading(above.at(-1)?.text ?? ".")) at = above.length - 1;
  let first = above[at];
  if (!first) return undefined;
  let heading = headingOf(first.text);
  const description = above
    .slice(at + 1)
    .map(({ text }) => text)
    .join(" ");
  // "d100 Smell" under "Cellar Smells" only heads the columns.
  const title = above[at - 1];
  if (title && /^\d*d[\d%]/i.test(first.text) && heading.formula && mayBeHeading(title.text)) {
    heading = { ...headingOf(title.text), formula: heading.formula };
    first = title;
  }
  loose.length = loose.lastIndexOf(first);
  return { ...heading, line: first.number, description };
}

function paragraphsOf(lines: readonly Line[]): Line[][] {
  const paragraphs: Line[][] = [[]];
  for (const line of lines) {
    if (!line.text || isSureHeading(line.text)) paragraphs.push([]);
    if (line.text) paragraphs.at(-1)?.push(line);
  }
  return paragraphs.filter(({ length }) => length);
}

const isTitle = ({ text }: Line): boolean => isSureHeading(text) || (mayBeHeading(text) && text.endsWith(":"));

/** Reads bare lists from lines that are in no other table, and reports the rest. Among other tables a list needs a die. */
function bareLists(loose: readonly Line[], alone: boolean, warn: Warn): TableDraft[] {
  const drafts: TableDraft[] = [];
  let paragraphs = paragraphsOf(loose);
  // A list may have an empty line after every item.
  if (alone && paragraphs.every(({ length }) => length === 1)) paragraphs = [paragraphs.flat()];
  const leaveOut = ([first, ...rest]: Line[]): void => {
    if (first)
      warn(first.number, rest.length ? "leftOutLines" : "leftOut", {
        text: first.text,
        last: rest.at(-1)?.number ?? 0,
      });
  };
  let lone: Line[] = [];
  for (const paragraph of paragraphs) {
    const ownTitle = paragraph[0] && isTitle(paragraph[0]) ? paragraph[0] : undefined;
    const title = ownTitle ?? lone.find(({ text }) => mayBeHeading(text));
    const items = ownTitle ? paragraph.slice(1) : paragraph;
    const heading = headingOf(title?.text ?? "");
    const isList =
      (alone || heading.formula) && items.length >= (heading.formula ? 2 : LEAST_BARE_ITEMS) && !isProse(items);
    if (!isList || title !== lone[0]) leaveOut(lone);
    lone = !isList && paragraph.length === 1 ? paragraph : [];
    if (isList) {
      const line = (title ?? items[0])?.number ?? 1;
      drafts.push({
        ...heading,
        line,
        description: "",
        rows: numbered(items.map(({ number, text }) => ({ line: number, text }))),
      });
      if (!heading.formula) warn(line, "bareList", { count: items.length });
    } else if (!lone.length) leaveOut(paragraph);
  }
  leaveOut(lone);
  return drafts;
}

function gridEnd(lines: readonly Line[], start: number): number {
  const ranged = (line: Line): boolean => !isHeader(line);
  const hasRanges = lines.slice(start, start + MAX_PREAMBLE).some((line) => line.cells && ranged(line));
  let end = start + 1;
  for (let i = end, line = lines[i]; line && (line.cells || !line.text); line = lines[++i]) {
    if (!line.cells) continue;
    // A header starts the next table. A row that has only lost its range has no range under it in the same place.
    if (hasRanges && !ranged(line) && line.cells[0] && !line.cells[0].match(/^\d+\W/)) break;
    end = i + 1;
  }
  return end;
}

/** A caption under a nameless table names it, if it gives the same die. */
function takeCaption(draft: TableDraft | undefined, loose: Line[]): void {
  const at = loose.findIndex(({ text }) => text);
  const caption = headingOf(loose[at]?.text ?? "");
  if (!draft || !/^(results?)?$/i.test(draft.name) || !caption.formula || caption.formula !== draft.formula) return;
  draft.name = caption.name;
  loose.splice(at, 1);
}

export function findDrafts(lines: readonly Line[], warn: Warn): TableDraft[] {
  const drafts: TableDraft[] = [];
  const between: Line[][] = [];
  let loose: Line[] = [];
  for (let i = 0, line = lines[0]; line; line = lines[i]) {
    const list = line.cells ? undefined : (bulletedRows(lines, i) ?? rangedRows(lines, i));
    const headed = loose.slice(-2).some(({ text }) => isSureHeading(text));
    const isList = list && (list.rows.length > 1 || (headed && list.rows.some(({ low, high }) => low < high)));
    if (!line.cells && !isList) {
      // A lone row is prose. Only its last lines are tried again, or each line would be read many times over.
      const next = Math.max(i + 1, (list?.end ?? 0) - MAX_PREAMBLE);
      for (const skipped of lines.slice(i, next)) loose.push(skipped);
      i = next;
      continue;
    }
    const end = list?.end ?? gridEnd(lines, i);
    const grid = list ? [] : lines.slice(i, end).filter(({ cells }) => cells);
    if (grid.length === 1 && isHeader(line)) {
      loose.push({ number: line.number, text: line.text });
      i = end;
      continue;
    }
    const heading = takeHeading(loose);
    const found = list
      ? [{ line: line.number, name: "", description: "", ...heading, rows: list.rows }]
      : draftsOfGrid(grid, heading, warn);
    for (const draft of found) drafts.push({ ...draft, description: heading?.description ?? "" });
    if (!found.length) warn(line.number, "leftOut", { text: line.text });
    between.push(loose);
    loose = [];
    i = end;
  }
  takeCaption(drafts.at(-1), loose);
  const alone = !drafts.length;
  return drafts
    .concat([...between, loose].flatMap((run) => bareLists(run, alone, warn)))
    .sort((a, b) => a.line - b.line);
}
