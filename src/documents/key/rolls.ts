import type { RollRecord } from "../../tables/model";
import type { Content } from "../../text/html";
import { t } from "../../text/translate";
import type { Measures } from "./measures";
import { element, inert, table } from "./prose";

function diceOf({ die, total, modifier }: RollRecord): string {
  if (!die) return t("key.rolls.chosen");
  if (!modifier) return t("key.rolls.plain", { die, total });
  const sign = modifier < 0 ? "−" : "+";
  const sum = String(total + modifier).replace("-", "−");
  return t("key.rolls.modified", { die, total, sign, modifier: Math.abs(modifier), sum });
}

function resultOf({ row, departures }: RollRecord): Content {
  if (!departures?.length) return inert(row);
  const notes = departures.map((departure) => t(`key.rolls.departures.${departure}`));
  return [inert(row), element("p", element("em", notes.join(" ")))];
}

/** The rolls behind a space, folded away until the GM asks. */
export function rollsSection(rolls: readonly RollRecord[], measures: Measures): Content {
  if (!rolls.length) return false;
  const headings = [t("key.rolls.table"), t("key.rolls.roll"), t("key.rolls.result")];
  const rows = rolls.map((roll) => [inert(roll.table), inert(diceOf(roll)), resultOf(roll)]);
  return element(
    "details",
    element("summary", t("key.rolls.heading")),
    table(headings, rows),
    measures.metric && element("p", t("key.rolls.feet")),
  );
}
