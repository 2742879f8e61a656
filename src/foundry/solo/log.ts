// The log is the player's to write in too, so lines are added to a page as it stands, and never drawn afresh.
import type { Place } from "../../documents/difference";
import { documentId, journalId } from "../../documents/ids";
import { inert } from "../../documents/key/prose";
import { html } from "../../text/html";
import { t } from "../../text/translate";
import { parsed } from "../ui/markup";
import { journalOf } from "../world/instance";
import { create, lookup, remove, update } from "../world/database";
import type { OnFailure } from "../world/transaction";
import type { Bookmark, Save } from "./save";

const DAYS_A_PAGE = 3;
const LINES_A_PAGE = 60;
const HTML_FORMAT = 1;
const SORT_STEP = 100_000;

interface Page {
  _id: string;
  text: { content?: string | null };
}

export const FIRST_LINE: Bookmark = { page: 1, day: 1, lines: 1 };

const pagesOf = (id: string): Place => ({
  type: "JournalEntryPage",
  parent: { type: "JournalEntry", id: journalId(id) },
});
const idOf = ({ page }: Bookmark): string => documentId("log", page);
const pageAt = (id: string, bookmark: Bookmark): Page | undefined =>
  lookup(pagesOf(id), idOf(bookmark)) as Page | undefined;

/** Where a line about `day` goes. */
export function nextLine(last: Bookmark, day: number): Bookmark {
  const full = last.lines >= LINES_A_PAGE || day >= last.day + DAYS_A_PAGE;
  return full ? { page: last.page + 1, day, lines: 1 } : { ...last, lines: last.lines + 1 };
}

async function rewrite(place: Place, { _id, text }: Page, content: string, onFailure: OnFailure): Promise<void> {
  const write = (content?: string | null): Promise<void> => update(place, [{ _id, text: { content } } as Page]);
  onFailure(async () => (lookup(place, _id) as Page).text.content === text.content || write(text.content));
  await write(content);
}

export async function addLine(id: string, bookmark: Bookmark, line: string, onFailure: OnFailure): Promise<void> {
  const [place, page] = [pagesOf(id), pageAt(id, bookmark)];
  const content = html`<p>${inert(line)}</p>`.markup;
  if (page) return rewrite(place, page, (page.text.content ?? "") + content, onFailure);
  const name = t("soloPlay.logPage", { day: bookmark.day });
  const fresh = [
    {
      _id: idOf(bookmark),
      name,
      type: "text",
      text: { format: HTML_FORMAT, content },
      sort: bookmark.page * SORT_STEP,
    },
  ];
  onFailure(() => remove(place, fresh));
  await create(place, fresh);
}

/** A line that the player has reworded is theirs, and stays. */
export async function dropLine(id: string, bookmark: Bookmark, line: string, onFailure: OnFailure): Promise<void> {
  const [place, page] = [pagesOf(id), pageAt(id, bookmark)];
  const body = parsed(page?.text.content ?? "");
  const words = (text: string | null): string => text?.replace(/\s+/g, " ").trim() ?? "";
  const written = [...body.querySelectorAll("p")].findLast(({ textContent }) => words(textContent) === words(line));
  if (!page || !written) return;
  written.remove();
  if (body.innerHTML.trim()) return rewrite(place, page, body.innerHTML, onFailure);
  onFailure(async () => pageAt(id, bookmark) ?? create(place, [page]));
  await remove(place, [page]);
}

export async function openLog({ id, bookmark }: Save): Promise<void> {
  const sheet = journalOf(id)?.sheet as foundry.applications.api.ApplicationV2 | undefined;
  const options: object = pageAt(id, bookmark) ? { pageId: idOf(bookmark) } : {};
  await sheet?.render(true, options);
}
