/** Markup that is already safe. Only `html` and `trusted` make it. */
export interface Html {
  readonly markup: string;
}

export type Content = Html | string | number | false | null | undefined | readonly Content[];

const ENTITIES: Readonly<Record<string, string>> = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;",
  "'": "&#39;",
};

// XML allows neither control characters nor half of a surrogate pair, even as entities.
const UNSAFE = /[&<>"']|[^\t\n\r\x20-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

function render(content: Content): string {
  if (typeof content === "string") return content.replace(UNSAFE, (char) => ENTITIES[char] ?? "\ufffd");
  if (typeof content === "number") return String(content);
  if (!content) return "";
  return "markup" in content ? content.markup : content.map(render).join("");
}

/** Builds HTML or SVG. Every value is escaped unless it is itself `Html`; lists are joined. */
export function html(parts: TemplateStringsArray, ...contents: Content[]): Html {
  return { markup: parts.reduce((markup, part, i) => markup + render(contents[i - 1]) + part) };
}

/** Marks a string that our own code built as markup. Never give it a user's text. */
export function trusted(markup: string): Html {
  return { markup };
}
