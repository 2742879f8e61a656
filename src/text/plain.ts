const NAMED: Readonly<Record<string, string>> = {
  amp: "&",
  lt: "<",
  gt: ">",
  quot: '"',
  apos: "'",
  nbsp: " ",
  ndash: "–",
  mdash: "—",
  rsquo: "’",
};

function decoded(entity: string, name: string): string {
  if (!name.startsWith("#")) return Object.hasOwn(NAMED, name) ? (NAMED[name] ?? entity) : entity;
  const code = Number(name.slice(1).replace(/^x/i, "0x"));
  return code <= 0x10ffff ? String.fromCodePoint(code) : entity;
}

/** The words in HTML that Foundry stored, a string for each paragraph. */
export function paragraphsOf(markup: string): string[] {
  return markup
    .split(/<\/?(?:p|div|li|br|h\d|tr|td)\b[^<>]*>/i)
    .map((part) => part.replace(/<\/?[a-z][^<>]*>/gi, "").replace(/&(#\d+|#x[\da-f]+|\w+);/gi, decoded))
    .map((text) => text.replace(/\s+/g, " ").trim())
    .filter(Boolean);
}
