// Guesses at the structure of text that has no markup.
import { lineOf, type Block, type Line, type List, type Piece } from "../blocks";
import { isSureHeading, spanUnder } from "../headings";
import { follows, isWide, leadingRange } from "../ranges";
import type { Report } from "../report";
import { countedRows, looseBlocks } from "./bare";
import { gridAt, withCells } from "./cells";
import { stackedGrid, wordGrid } from "./flattened";
import { bulletedRows, rangedRows, weightedRows, type Found } from "./lists";
import { withTablesUnfolded } from "./one-line";
import { withWordsJoined } from "./wrapping";

/** A die counts for rows that start within this many lines. */
const REACH = 6;

const SPELLED = /^On an? (?:roll of )?(?=\d[\d\s–+-]{0,8}[:,] )/;

/** Rows that each start "On a 1-2:", as "1-2:". */
function withBareRanges(lines: readonly Line[]): readonly Line[] {
  const isSpelled = (line?: Line): boolean => line !== undefined && SPELLED.test(line.text);
  if (!lines.some(isSpelled)) return lines;
  return lines.map((line, i) =>
    isSpelled(line) && [-2, -1, 1, 2].some((step) => isSpelled(lines[i + step]))
      ? lineOf(line.line, line.text.replace(SPELLED, "").replace(/[:,] /, ": "))
      : line,
  );
}

/** Whether numbered lines are rows, and not sentences that start with numbers. */
function isListed({ marker, items }: List, headed: boolean, before: Piece | undefined): boolean {
  const ranges = items.flatMap(({ range }) => range ?? []);
  const [first] = ranges;
  if (!first) return items.length > 1;
  const last = before?.kind === "list" ? before.items.at(-1)?.range : undefined;
  if (last && follows(first, last) && (marker === "steps" || isWide(first))) return true;
  if (ranges.length === 1) return headed && isWide(first);
  const counts = ranges.some((range, i) => i && follows(range, ranges[i - 1] ?? range));
  return counts || headed || marker === "steps" || (first.low <= 1 && (ranges.some(isWide) || ranges.length > 3));
}

/** Adds the grids and marked lists of some lines to `pieces`, and the other lines as they are. */
function addLines(given: readonly Line[], pieces: Piece[], report: Report): void {
  const lines = withTablesUnfolded(withWordsJoined(withCells(withBareRanges(given))));
  let before = pieces.at(-1);
  let span = before?.kind === "heading" ? spanUnder(before.text) : undefined;
  let [headedAt, isFresh] = [before?.kind === "heading" ? -1 : -Infinity, span !== undefined];
  for (let i = 0, line; (line = lines[i]);) {
    if (!line.text) {
      pieces.push(lines[i++] as Line);
      continue;
    }
    if (i - headedAt > REACH) span = undefined;
    let [block, end]: [Block | undefined, number] = [undefined, i + 1];
    const stacked = stackedGrid(lines, i);
    if (stacked) [block, end] = [stacked.grid, stacked.end];
    else if (line.cells) {
      const found = gridAt(lines, i);
      if (found.grid.rows.length > 1 || (span && line.cells.some((cell) => leadingRange(cell))))
        [block, end] = [found.grid, found.end];
    } else {
      // Lines that turn out to be prose must leave no warnings.
      const held: (() => void)[] = [];
      const trial: Report = { ...report, warn: (...args) => void held.push(() => report.warn(...args)) };
      const counted = isFresh && span ? countedRows(lines, i, span, trial) : undefined;
      const found: Found | undefined =
        counted ??
        weightedRows(lines, i, trial) ??
        bulletedRows(lines, i, trial) ??
        rangedRows(lines, i, span?.most, trial);
      if (found && isListed(found.list, i - headedAt <= 2, before)) {
        const header = lines[i - 1];
        const grid = header && header === pieces.at(-1) ? wordGrid(header, found.list, report) : undefined;
        if (grid) pieces.pop();
        [block, end] = [grid ?? found.list, found.end];
        for (const warn of held) warn();
        // Only the last lines of prose are tried again, or each line would be read many times over.
      } else if (found) end = Math.max(end, found.end - 4);
    }
    isFresh = false;
    if (block) {
      pieces.push(block);
      [span, headedAt] = [undefined, -Infinity];
    } else {
      for (let k = i; k < end; k++) pieces.push(lines[k] as Line);
      const own = spanUnder(line.text);
      // "1d4 goblins" among other lines is a result.
      const isHeading =
        isSureHeading(line.text) || (own && (!/^\d*d\d+\S* \p{Ll}/u.test(line.text) || !lines[i - 1]?.text));
      if (isHeading) [span, headedAt, isFresh] = [own ?? span, i, own !== undefined];
    }
    before = block;
    i = end;
  }
}

/** Calls `read` for each run of lines, with the piece after it, and `keep` for each block. */
function byRuns(
  pieces: readonly Piece[],
  read: (lines: Line[], next?: Block) => void,
  keep: (block: Block) => void,
): void {
  let lines: Line[] = [];
  for (const piece of pieces) {
    if (piece.kind === "line") lines.push(piece);
    else {
      if (lines.length) read(lines, piece);
      lines = [];
      keep(piece);
    }
  }
  if (lines.length) read(lines);
}

const isTabular = (piece?: Piece): boolean => piece?.kind === "grid" || piece?.kind === "list";

/** The blocks that a format marks, and those that are guessed in the lines between them. */
export function blocksOfPieces(given: readonly Piece[], report: Report): Block[] {
  const [pieces, blocks]: [Piece[], Block[]] = [[], []];
  byRuns(
    given,
    (lines) => addLines(lines, pieces, report),
    (block) => pieces.push(block),
  );
  const alone = !pieces.some(isTabular);
  const read = (lines: Line[], next?: Block): void => {
    const before = blocks.at(-1);
    const title = before?.kind === "heading" ? before.text : undefined;
    for (const block of looseBlocks(lines, { title, leadsOn: isTabular(next), alone }, report)) blocks.push(block);
  };
  byRuns(pieces, read, (block) => blocks.push(block));
  return blocks;
}
