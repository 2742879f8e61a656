import { expect, it } from "vitest";
import { pastedTableData } from "../../src/documents/pasted";
import { readPaste } from "../../src/tables/paste/read-paste";
import { readPastedTable } from "../../src/tables/read";

const { tables } = readPaste(
  "Table 1 (d2)\n1 <b>2d4</b> @UUID[RollTable.x]{rats}\n2 Go to Table 2, subtract 20\nTable 2 (d2)\n1 Red\n2 White",
);

it("keeps markup as text and dice as rolls, and reads them back", () => {
  const [first, second] = pastedTableData(tables);
  expect(first.results[0].description).toBe("<p>&lt;b&gt;[[2d4]]&lt;/b&gt; @UUID<span>[</span>RollTable.x]{rats}</p>");
  const next = [{ table: second._id, modifier: -20 }];
  expect(first.results[1].flags.tabledelve).toEqual({ next });
  expect(readPastedTable(first, first._id).rows).toEqual([tables[0].rows[0], { ...tables[0].rows[1], next }]);
});

it("has other ids for each instance", () => {
  expect(new Set(["a", "b"].flatMap((instance) => pastedTableData(tables, instance).map(({ _id }) => _id))).size).toBe(
    4,
  );
});

it("follows the links and modifiers that the GM has edited", () => {
  const [first, second] = pastedTableData(tables);
  const row = first.results[1];
  row.description = row.description.replace("−20", "+5");
  expect(readPastedTable(first, "").rows[1].next).toEqual([{ table: second._id, modifier: 5 }]);
  row.description = "<p>[[/r 1d4]] bats</p>";
  expect(readPastedTable(first, "").rows[1]).toEqual({ range: [2, 2], text: "[[1d4]] bats" });
});
