// Rows that ask for more rolls on their own table. One that only speaks of dice, as a lucky charm does, asks for none.
import { withoutClause } from "../tables/paste/wording";
import { splitNote, withNote } from "../tables/secret";

const TIMES: Readonly<Record<string, number>> = { twice: 2, two: 2, thrice: 3, three: 3, four: 4 };
const HOW_OFTEN = String.raw`(again|once more|twice|thrice|(?:two|three|four|[2-9])(?= (?:more )?times))(?: more)?(?: times)?`;
const HERE = String.raw`(?: (?:again|more))?(?: on (?:this|the same) (?:table|list|chart))?`;
const ADVICE = String.raw`(?:,? \(?(?:and )?(?:ignor|combin|re-?roll|disregard|(?:us|keep|tak)\w* (?:both|all))[^.;)]*\)?)?`;
const AGAIN = new RegExp(
  String.raw`(?<=^|[.,;(] ?|\b(?:and|then|plus) )(?:(?:re-?)?roll (?:on this table )?${HOW_OFTEN}|^re-?roll)${HERE}${ADVICE}(?=$|[.,;:!)]| (?:and|then) add\b| plus\b)`,
  "i",
);

/** How many more rolls a row asks for, and what else it says. */
export function againIn(row: string): { times: number; rest: string } {
  if (!/roll/i.test(row)) return { times: 0, rest: row };
  const { told, note } = splitNote(row);
  const [clause, word = ""] = AGAIN.exec(told) ?? [];
  if (!clause) return { times: 0, rest: row };
  const times = TIMES[word.toLowerCase()] ?? (Number(word) || 1);
  return { times, rest: withNote({ told: withoutClause(told, AGAIN), note }) };
}
