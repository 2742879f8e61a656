// The log is the player's to write in too, so lines are added to a page as it stands, and never drawn afresh.
import { JOURNAL_ENTRY_PAGE_FORMATS, SORT_INTEGER_DENSITY } from "../../documents/constants";
import { documentId, journalId } from "../../documents/ids";
import { inert } from "../../documents/key/prose";
import { html } from "../../text/html";
import { findParagraphs } from "../../text/plain";
import { t } from "../../text/translate";
import type { Transaction } from "../transaction";
import { pagesOf, type Address, type World } from "../world";
import type { Bookmark } from "./save";

const DAYS_A_PAGE = 3;
const LINES_A_PAGE = 60;

export const FIRST_LINE: Bookmark = { page: 1, day: 1, lines: 1 };

export interface LogLine {
  /** The campaign's. */
  id: string;
  bookmark: Bookmark;
  text: string;
}

const logOf = (id: string): Address => pagesOf(journalId(id));

export const logPageId = ({ page }: Bookmark): string => documentId("log", page);

/** Missing if the page is. */
function contentOf(world: World, { id, bookmark }: LogLine): string | undefined {
  const page = world.get(logOf(id), logPageId(bookmark));
  return page && ((page.text as { content?: string | null }).content ?? "");
}

/** How often its page has the line. A step that is finished after a reload tells by this whether it was logged. */
export const timesLogged = (world: World, line: LogLine): number =>
  findParagraphs(contentOf(world, line) ?? "", line.text).length;

/** Where a line about `day` goes. */
export function nextLine(last: Bookmark, day: number): Bookmark {
  const full = last.lines >= LINES_A_PAGE || day >= last.day + DAYS_A_PAGE;
  return full ? { page: last.page + 1, day, lines: 1 } : { ...last, lines: last.lines + 1 };
}

export function addLine(transaction: Transaction, line: LogLine): Promise<void> {
  const { id, bookmark } = line;
  const [_id, old] = [logPageId(bookmark), contentOf(transaction.world, line)];
  const content = (old ?? "") + html`<p>${inert(line.text)}</p>`.markup;
  if (old !== undefined) return transaction.update(logOf(id), [{ _id, text: { content } }]);
  const name = t("soloPlay.logPage", { day: bookmark.day });
  const text = { format: JOURNAL_ENTRY_PAGE_FORMATS.HTML, content };
  return transaction.create(logOf(id), [{ _id, name, type: "text", text, sort: bookmark.page * SORT_INTEGER_DENSITY }]);
}

/** A line that the player has reworded is theirs, and stays. */
export async function dropLine(transaction: Transaction, line: LogLine): Promise<void> {
  const [_id, old = ""] = [logPageId(line.bookmark), contentOf(transaction.world, line)];
  const found = findParagraphs(old, line.text).at(-1);
  if (!found) return;
  const content = old.slice(0, found[0]) + old.slice(found[1]);
  if (content.trim()) await transaction.update(logOf(line.id), [{ _id, text: { content } }]);
  else await transaction.delete(logOf(line.id), [{ _id }]);
}
