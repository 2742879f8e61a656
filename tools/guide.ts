import guide from "../packs/guide.yaml";
import macros from "../packs/macros.yaml";
import { documentId } from "../src/documents/ids";
import { bullets, element, link } from "../src/documents/key/prose";
import type { Shelf } from "../src/documents/roll-table";
import { html, type Content } from "../src/text/html";
import { InputError, quote } from "../src/text/input-error";

interface Guide {
  name: string;
  pages: { name: string; blocks: (string | string[])[] }[];
}

interface MacroSource {
  name: string;
  icon: string;
  call: string;
}

export interface PackDocument {
  _id: string;
  name: string;
}

function withLinks(text: string, { tables, uuidOf }: Shelf): Content {
  return text.split(/\{\{(.+?)\}\}/).map((part, i) => {
    if (i % 2 === 0) return part;
    const table = tables.get(part);
    if (!table) throw new InputError("table.missing", { id: quote(part) });
    return link(uuidOf(part), table.name);
  });
}

/** packs/guide.yaml as a JournalEntry. */
export function guideData(shelf: Shelf): PackDocument & { pages: PackDocument[] } {
  const { name, pages } = guide as Guide;
  const block = (source: string | string[]): Content =>
    typeof source === "string"
      ? element("p", withLinks(source, shelf))
      : bullets(source.map((item) => withLinks(item, shelf)));
  return {
    _id: documentId("guide"),
    name,
    pages: pages.map((page, sort) => ({
      _id: documentId("guide", page.name),
      name: page.name,
      type: "text",
      sort,
      text: { format: 1, content: html`${page.blocks.map(block)}`.markup },
    })),
  };
}

/** packs/macros.yaml as Macros. */
export function macroData(): PackDocument[] {
  return (macros as MacroSource[]).map(({ name, icon, call }) => ({
    _id: documentId("macro", call),
    name,
    type: "script",
    // The server logs a warning without one. No user need have this id.
    author: documentId("author"),
    img: icon,
    command: `await game.modules.get("tabledelve").api.${call};`,
  }));
}
