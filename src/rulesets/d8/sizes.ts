import { rollFormula } from "../../dice/formula";
import type { Stream } from "../../dice/stream";
import { dimensionsOf } from "../../tables/dimensions";
import { onGrid, withBareDice, type Size } from "../../tables/lengths";
import type { Step } from "../../tables/walk";
import { t } from "../../text/translate";

/** The sizes, in feet, that the words of a chamber or a hall give. What dice gave is added to the roll's record. */
export function rollSizes(
  { table, row, record }: Step,
  stream: Stream,
): { width?: number; depth?: number; height?: number } {
  const given = dimensionsOf(table, row);
  const roll = (size?: Size): number | undefined =>
    size?.formula ? onGrid(rollFormula(size.formula, stream), "ft") : size?.least;
  const width = roll(given.width);
  const depth = given.depth === given.width ? width : roll(given.depth);
  const height = roll(given.height);
  if (given.width?.formula ?? given.depth?.formula ?? given.height?.formula) {
    const size = [width, depth, height].filter(Boolean).join(" × ");
    record.row = t("rolls.sized", { row: withBareDice(row.text), size, unit: "ft" });
  }
  return { width, depth, height };
}
