// What the words of a row ask for: dice, another table, another roll.
import { parseFormula } from "../../dice/formula";
import { InputError } from "../../text/input-error";

const DICE =
  /(?<![\w[])(\d{0,7})d(\d{1,4})((?:\s?[x×*]\s?\d{1,3}(?:,\d{3})+|\s?[x×*]\s?\d{1,6}|\s?\+\s?\d{1,4}|[-−]\d{1,4})*)(?![\w%])/gi;
const OWN_BRACKETS = /\[\[(?:\/r(?:oll)?\s)?([^[\]]{1,40})\]\]/g;
const LINK =
  /\b(?:(?:go|proceed|turn)\sto|see|roll(?:\s\w+)?\son|consult)\s(?:the\s)?(?:table\s([A-Z]?\d+(?:[.-]\d+)?[a-z]?|[A-Z])\b|["“]([^"”]{1,80})["”]|((?:[\p{L}'’-]+\s){1,5}?)table\b)/giu;
/** "Add 10 coins" adds nothing to the roll. */
const MODIFIER =
  /\b(add|subtract|plus|minus)\s(\d{1,3})\b(?!,\d|\s(?!(?:to|from|and|then|on|if|for|when)\b)\p{L})|(?:\b(?:at|with)\s|\()([+−–-])(\d{1,4})\b/iu;
const POINTER = new RegExp(
  String.raw`${LINK.source}(?:\stable\b)?(?:,?\s(?:and\s)?(?:${MODIFIER.source})\)?(?:\s(?:to|from)\s(?:the|your)\s(?:roll|result|total))?)?`,
  "giu",
);
const AGAIN = /\b(?:re-?roll|roll)\s(twice|again)\b(?!\son\s(?!this))|\bre-?roll\b/i;

/** The text with its dice as inline rolls. Dice that cannot be rolled stay as words, and `refuse` is told why. */
export function withInlineDice(text: string, refuse: (cause: string) => void): string {
  const bare = text.replace(OWN_BRACKETS, "$1").replace(/\[(?=\[)/g, "[ ");
  return bare.replace(DICE, (whole, count: string, faces: string, rest: string) => {
    if (!count && /^(66|88|666)$/.test(faces)) return whole;
    const formula = `${count || 1}d${faces}${rest.replace(/[\s,]/g, "").replace(/[x×]/gi, "*").replace("−", "-")}`;
    try {
      parseFormula(formula);
      return `[[${formula}]]`;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      refuse(error.message);
      return whole;
    }
  });
}

export interface Reference {
  /** "4" for "Table 4". */
  label?: string;
  name?: string;
  modifier?: number;
}

/** The tables that a row sends the reader to, each with the modifier that follows its mention. */
export function referencesIn(text: string): Reference[] {
  const matches = [...text.matchAll(LINK)];
  return matches.flatMap((match, i) => {
    const [whole, label, quoted, plain] = match;
    if (/^(this|the same|same)\s$/i.test(plain ?? "")) return [];
    const [, word, amount, sign, signed] =
      MODIFIER.exec(text.slice(match.index + whole.length, matches[i + 1]?.index)) ?? [];
    const size = Number(amount ?? signed ?? 0);
    const modifier = /^(add|plus|\+)$/i.test(word ?? sign ?? "") ? size : -size;
    const reference = { label, name: (quoted ?? plain)?.trim(), ...(size ? { modifier } : {}) };
    return /\btwice\b/i.test(whole) ? [reference, reference] : [reference];
  });
}

/** The text without a clause, or the words that joined it on. */
export function withoutClause(text: string, clause: RegExp): string {
  const parts = text.replace(clause, "\0").split("\0");
  const trimmed = parts.map((part, i) => {
    const rest = i ? part.replace(/^(?:[\s.,;:!)]|(?:and|then|also|plus|add)\b)+/i, "") : part;
    return i < parts.length - 1 ? rest.replace(/(?:[\s,;:(]|\b(?:and|then|also|plus)\b){1,20}$/i, "") : rest;
  });
  return trimmed
    .filter(Boolean)
    .reduce((all, part) => (all ? `${all}${/[.!?]$/.test(all) ? "" : ","} ${part}` : part), "");
}

/** What a row says besides sending the reader to other tables. */
export const withoutReferences = (text: string): string => withoutClause(text, POINTER);

/** How many more rolls on its own table a row asks for. */
export function rollsAgainIn(text: string): number {
  const match = AGAIN.exec(text);
  return match ? (match[1]?.toLowerCase() === "twice" ? 2 : 1) : 0;
}
