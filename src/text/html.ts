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

// Most text has none of that, and this test is far quicker.
const SUSPECT = /[^\x20\x21\x23-\x25\x28-\x3b\x3d\x3f-\ud7ff]/;

/** Content as markup. Text is escaped, and lists are joined. */
export function render(content: Content): string {
  if (typeof content === "string") {
    return SUSPECT.test(content) ? content.replace(UNSAFE, (char) => ENTITIES[char] ?? "\ufffd") : content;
  }
  if (typeof content === "number") return String(content);
  if (!content) return "";
  if (!Array.isArray(content)) return (content as Html).markup;
  let markup = "";
  for (const item of content) markup += render(item);
  return markup;
}

/** Builds HTML or SVG. Every value is escaped unless it is itself `Html`; lists are joined. */
export function html(parts: TemplateStringsArray, ...contents: Content[]): Html {
  let markup = parts[0] as string;
  for (let i = 1; i < parts.length; i++) markup += render(contents[i - 1]) + parts[i];
  return { markup };
}

/** Marks a string that our own code built as markup. Never give it a user's text. */
export function trusted(markup: string): Html {
  return { markup };
}
