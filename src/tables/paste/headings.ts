const DIE = String.raw`(\d{0,7})[dD](\d{1,4}|%)(?:\s?([+-])\s?(\d{1,3})\b)?(?:\s?\+\s?mod\w*)?`;
const ONLY_DIE = new RegExp(String.raw`^(?:roll\s(?:a\s)?|die\s)?\(?${DIE}\)?(?:\s(?:roll|result))?$`, "i");
const PLACES = [
  String.raw`[([](?:roll\s)?${DIE}[)\]]`,
  String.raw`^(?:[Rr]oll\s)?${DIE}(?=$|[\s:])`,
  String.raw`\s${DIE}$`,
].map((form) => new RegExp(form));
const LABEL = /^table\s+([A-Z]?\d+(?:[.-]\d+)?[a-z]?|[A-Z])\b[\s.:–—-]*/i;
const LONGEST = 80;

export interface TableHeading {
  name: string;
  label?: string;
  formula?: string;
}

function formulaOf([, count, faces = "", sign = "", bonus = ""]: RegExpExecArray): string | undefined {
  if (!Number(count || 1) || (faces !== "%" && !Number(faces))) return undefined;
  if (Number(count || 1) === 1 && /^(44|66|88)$/.test(faces)) return `1d${faces[0]}*10+1d${faces[0]}`;
  if (Number(count || 1) === 1 && faces === "666") return "1d6*100+1d6*10+1d6";
  return `${Number(count || 1)}d${faces === "%" ? 100 : Number(faces)}${sign}${bonus}`;
}

/** The formula of a cell that holds a die and nothing else. */
export function dieIn(cell: string): string | undefined {
  const match = ONLY_DIE.exec(cell);
  return match ? formulaOf(match) : undefined;
}

/** Whether a line heads columns in any notation: "d6,Result", "| Roll | Result |". */
export function headsColumns(line: string): boolean {
  const [first = "", second] = line.match(/[^\s,;|"][^\t,;|"]*/g) ?? [];
  return second !== undefined && (dieIn(first.trim()) !== undefined || /^(roll|die|range)\s*$/i.test(first));
}

export const withoutEmphasis = (text: string): string => text.replace(/^(\*{1,3}|_{1,3})(?=\S)(.*\S)\1$/, "$2");

export function headingOf(line: string): TableHeading {
  let text = withoutEmphasis(line.replace(/^#+\s*/, ""));
  const match = PLACES.map((place) => place.exec(text)).find(Boolean);
  if (match) text = text.slice(0, match.index) + text.slice(match.index + match[0].length);
  const [prefix = "", label] = LABEL.exec(text) ?? [];
  const name = text
    .slice(prefix.length)
    .replace(/^[\s:–—-]+/, "")
    .trimEnd()
    .replace(/\s?[:–—-]$/, "");
  return { name: name || prefix.trim(), label, formula: match ? formulaOf(match) : undefined };
}

/** Short, and not a sentence. */
export const mayBeHeading = (text: string): boolean => text.length <= LONGEST && !/[.,;]$/.test(text);

/** Whether a line can be nothing but a heading. A result may start with dice, but not with a bare "d6". */
export const isSureHeading = (text: string): boolean =>
  /^#+\s/.test(text) ||
  (mayBeHeading(text) && (LABEL.test(text) || /^d\d+\s+[A-Z]|[([]\d*d(\d+|%)[)\]]:?$/.test(text)));
