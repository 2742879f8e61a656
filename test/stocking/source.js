/** A GM's table for one slot, with a row for each face of its die. */
export const source = (slot, rows, more) => ({
  slot,
  name: `My ${slot}`,
  formula: `1d${rows.length}`,
  rows: rows.map((row, i) => ({ range: [i + 1, i + 1], ...(typeof row === "string" ? { text: row } : row) })),
  ...more,
});
