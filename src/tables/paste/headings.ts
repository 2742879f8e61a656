// The names and dice in headings and headers.
import { spanOf, type Span } from "./dice";
import { onceIfShort } from "./once";

const ONE = String.raw`\d{0,7}[dDwW](?:\d{1,4}|%)`;
const SUM = String.raw`${ONE}(?:\s?[-+−–]\s?(?:${ONE}|\d{1,3}\b)){0,6}`;
/** "+ CHA" or "+ level": the GM adds it at the table. */
const BONUS = String.raw`(?:\s?[+±]\s?\p{L}[\p{L} .]{1,24})?`;
const ROLL = String.raw`(?:[Rr]oll|ROLL|[Dd]ice|[Dd]ie|[Rr]esult)`;
const ONLY_DIE = new RegExp(
  String.raw`^(?:(?:die\s)?${ROLL}:?\s(?:an?\s|of\s)?)?[([]{0,2}(${SUM})${BONUS}[)\]]{0,2}(?:\s(?:roll|result|total|score))?[:*†]?$`,
  "iu",
);
const PLACES = [
  String.raw`[([](?:${ROLL}:?\s(?:an?\s)?)?(${SUM})${BONUS}(?:\s[Tt]able)?[)\]]`,
  String.raw`^(?:${ROLL}:?\s(?:an?\s)?)?(${SUM})(?:\s?\+\s?mod\w*)?(?:\s(?:for|on)(?=\s))?(?=$|[\s:,])`,
  String.raw`,?\s(?:${ROLL}\s(?:an?\s)?)?(${SUM})(?:\s?\+\s?mod\w*)?(?:\s[Tt]able)?:?$`,
].map((form) => new RegExp(form, "u"));
const ANYWHERE = new RegExp(String.raw`\b(${SUM})(?![\w%])`, "g");
const LABEL = /^table\s+([A-Z]?\d+(?:[.–-]\d+)?[a-z]?|[A-Z])\b[\s.:–—-]*/i;
const BRACKETED = new RegExp(`${PLACES[0]?.source}:?$`, "u");
const LONGEST = 80;

/** A header over the column that is rolled. */
const ROLL_WORD =
  /^(?:(?:die|dice)\s?(?:roll|result|range)?|roll(?:ed|s)?(?:\s(?:range|result))?|range|total|w[uü]rf(?:el)?|jet|dés?|dado|tirada):?$/i;
export const HEADER_WORD =
  /^(?:name|title|item|result|text|entry|description|effect|note|type|detail|weight|chance|probability|frequency|min|max|encounter|monster|cost|price|value)s?$/i;
/** A header that says nothing about its table. */
export const VAGUE = /^(?:results?|text|entry|entries|outcomes?|descriptions?|value|ergebnis|résultat|resultado)?$/i;

export interface TableHeading {
  name: string;
  label?: string;
  formula?: string;
}

const formulaOf = onceIfShort((written): string | undefined => {
  const formula = written
    .toLowerCase()
    .replace(/\s/g, "")
    .replace(/[−–]/g, "-")
    .replace(/(\d*)[dw](%|\d+)/g, (_, count: string, faces: string) => {
      return `${Number(count || 1)}d${/^(%|00)$/.test(faces) ? 100 : Number(faces)}`;
    });
  if (/\b0d|d0\b/.test(formula)) return undefined;
  if (/^1d(44|66|88)$/.test(formula)) return `1d${formula[2]}*10+1d${formula[2]}`;
  return formula === "1d666" ? "1d6*100+1d6*10+1d6" : formula;
});

/** The formula of a cell that holds a die and nothing else. */
export function dieIn(cell: string): string | undefined {
  const written = /[dw][\d%]/i.test(cell) ? ONLY_DIE.exec(cell)?.[1] : undefined;
  return written && formulaOf(written);
}

/** Every formula that a sentence mentions. */
export const diceIn = (text: string): string[] => [...text.matchAll(ANYWHERE)].flatMap(([sum]) => formulaOf(sum) ?? []);

export const headsDie = (cell: string): boolean => ROLL_WORD.test(cell) || dieIn(cell) !== undefined;

/** Whether a line heads columns in any notation: "d6,Result", "| Roll | Result |". */
export function headsColumns(line: string): boolean {
  const [first = "", second] = line.slice(0, 2 * LONGEST).match(/[^\s,;|"][^\t,;|"]*/g) ?? [];
  return (
    second !== undefined && (headsDie(first.trim()) || [first, second].some((cell) => HEADER_WORD.test(cell.trim())))
  );
}

export function headingOf(line: string): TableHeading {
  let text = line.slice(0, 3 * LONGEST).replace(/^[#;=*]+\s*|\s*[=*]{2,}$|(?: \|){1,9}$/g, "");
  let match: RegExpExecArray | null = null;
  if (/[dw][\d%]/i.test(text)) for (const place of PLACES) match ??= place.exec(text);
  if (match)
    text = `${text.slice(0, match.index).trimEnd()} ${text.slice(match.index + match[0].length).trim()}`.trim();
  const [prefix = "", label] = LABEL.exec(text) ?? /^table:/i.exec(text) ?? [];
  const name = text
    .slice(prefix.length)
    .replace(/^[\s:,–—-]+|^\d{1,2}[.)]\s/, "")
    .replace(match?.index === 0 ? /^Roll (?=\p{Lu})/u : /^$/, "")
    .replace(/\s?(?:[:–—…-]|\.{3})$/, "")
    .trim();
  return { name: name || prefix.trim(), label, formula: match?.[1] && formulaOf(match[1]) };
}

/** Short, and not a sentence. It may trail off into its rows. */
export const mayBeHeading = (text: string): boolean =>
  text !== "" && text.length <= LONGEST && !/(?:[,;]|(?<!\.\.)\.)$/.test(text);

/** Whether each word that matters has a capital. */
export const isTitleCase = (text: string): boolean =>
  mayBeHeading(text) &&
  /^\P{L}*\p{Lu}/u.test(text) &&
  !/(?:^|\s)(?!(?:an?|and|at|by|for|from|in|of|on|or|the|to|with|d\d+)\b)\p{Ll}/u.test(text);

/** Whether a line can be nothing but a heading. A result may start with dice, but not with a bare "d6". */
export const isSureHeading = (text: string): boolean =>
  mayBeHeading(text) &&
  (LABEL.test(text) ||
    /^(?:#+\s|={2,}.*={2}$|;\p{L}|Table:\s|[dDW](?:\d+|%)(?::?$|:?\s+(?:[-–—]\s)?\p{Lu}))/u.test(text) ||
    (BRACKETED.test(text) && !/^\d+[.)\s–-]/.test(text)) ||
    (/^Roll\b/.test(text) && dieIn(text) !== undefined));

/** The totals of the die that a line names, if it may be a heading. */
export const spanUnder = (text: string): Span | undefined =>
  mayBeHeading(text) ? spanOf(headingOf(text).formula) : undefined;
