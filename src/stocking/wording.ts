import type { Entry } from "../plan/stock";
import { sentence } from "../text/translate";

/** A bare row this short is a room's name, and a longer one is its description. */
const MAX_TITLE_WORDS = 4;
const FIVE_OF_MORE_WORDS = /^(?:[^ ]* ){4}[^ ]*(?= )/;

/** "Name: the rest". A row without a colon is all name. */
export function entryOf(row: string): Entry {
  const [, name, text] = /^(.+?):\s+(\S.*)$/s.exec(row) ?? [];
  return name && text ? { name, text } : { name: row };
}

/** Splits what the players are told from what follows "GM:". */
export function splitNote(row: string): { told: string; note?: string } {
  if (!row.includes("GM:")) return { told: row.trim() };
  const [told = "", ...notes] = row.split(/\bGM:/).map((part) => part.trim());
  return notes.length ? { told, note: notes.join(" ") } : { told };
}

/** "Title: what is seen. GM: a closer look", of which a GM's own row may have any part. */
export function roomOf(row: string): { title?: string; seen?: string; note?: string } {
  const { told, note } = splitNote(row);
  const { name, text } = entryOf(told);
  if (text) return { title: name, seen: text, note };
  const isTitle = name.split(" ").length <= MAX_TITLE_WORDS;
  return isTitle ? { title: name.replace(/[.:]$/, "") || undefined, note } : { seen: name, note };
}

/** "4 grave robbers" or "A barrow wight". Other words give no number. */
export function counted(name: string): { name: string; count?: number } {
  const [, digits, rest] = /^([1-9]\d{0,2}) (.+)/.exec(name) ?? [];
  if (digits && rest) return { name: rest, count: Number(digits) };
  return /^(an?|one) /i.test(name) ? { name, count: 1 } : { name };
}

/** Joins the parts that are not empty, each as a sentence. */
export function paragraph(parts: readonly (string | undefined)[]): string {
  return parts.flatMap((part) => (part ? [sentence(part)] : [])).join(" ");
}

/** The first few words of a row's name, for the record of a roll. The whole text is elsewhere in the plan. */
export function shortText(text: string): string {
  const colon = text.indexOf(": ");
  const name = colon < 0 ? text : text.slice(0, colon);
  const start = FIVE_OF_MORE_WORDS.exec(name)?.[0];
  return start ? `${start}…` : name;
}
