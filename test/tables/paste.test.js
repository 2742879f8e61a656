import fc from "fast-check";
import { zipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { textOfFile } from "../../src/tables/paste/file";
import { readPaste } from "../../src/tables/paste/read-paste";
import { Roller } from "../../src/tables/walk";
import { InputError } from "../../src/text/input-error";
import Papa from "papaparse";
import { fewOrAll } from "../sample.js";

const brief = ({ name, formula, rows }) => [
  name,
  formula,
  ...rows.map(({ range, text }) => `${range.join("-")} ${text}`),
];
const tablesIn = (text) => readPaste(text).tables.map(brief);
const warningsOn = (text) => readPaste(text).warnings.map(({ line, text }) => `${line}: ${text}`);

describe("reads, with no warning,", () => {
  it.each([
    [
      "any dash and 00",
      "Tides\n01—40 Low\n41 to 70 Slack\n71 − 99 High\n00 Bore",
      [["Tides", "1d100", "1-40 Low", "41-70 Slack", "71-99 High", "100-100 Bore"]],
    ],
    [
      "an open range",
      "Luck (d12)\n3 or less Bad\n4-10 Fair\n11+ Good",
      [["Luck", "1d12", "1-3 Bad", "4-10 Fair", "11-12 Good"]],
    ],
    ["a d10 that ends in 0", "1-9 Mud\n0 Gold", [["Table 1", "1d10", "1-9 Mud", "10-10 Gold"]]],
    ["ranges on their own lines", "Fees (d4)\n1-3\n\n2 eggs\n\n4\nA hen", [["Fees", "1d4", "1-3 2 eggs", "4-4 A hen"]]],
    [
      "wrapped rows",
      "Bags\nd4 Bag\n1-2 A sack holding\n50 Dutch coins\n3 Worn thin at\nThe seams\n4 A purse of\n9 teeth",
      [["Bags", "1d4", "1-2 A sack holding 50 Dutch coins", "3-3 Worn thin at The seams", "4-4 A purse of 9 teeth"]],
    ],
    ["a sum", "3-10 Low\n11-18 High", [["Table 1", "3d6", "3-10 Low", "11-18 High"]]],
    ["d88 from its ranges", "11-48 Heads\n51-88 Tails", [["Table 1", "1d8*10+1d8", "11-48 Heads", "51-88 Tails"]]],
    ["a numbered list", "# Hats\n1. Cap\n2) Hood\n3: Crown", [["Hats", "1d3", "1-1 Cap", "2-2 Hood", "3-3 Crown"]]],
    [
      "bullets that start with numbers",
      "Pests\n- 1-3 rats\n- 2d4 x 10 ants, all\nbiting",
      [["Pests", "1d2", "1-1 1-3 rats", "2-2 [[2d4*10]] ants, all biting"]],
    ],
    ["a bare list under a die", "Soups (d3)\nLeek\nEel\nStone", [["Soups", "1d3", "1-1 Leek", "2-2 Eel", "3-3 Stone"]]],
    [
      "columns of results",
      "Inns\n| d2 | Sign | Host | Notes |\n|-|-|-|-|\n| 1 | Owl | Ada | Deaf |\n| 2 | A \\| B | Bo | |",
      [
        ["Inns: Sign", "1d2", "1-1 Owl", "2-2 A | B"],
        ["Inns: Host", "1d2", "1-1 Ada, Deaf", "2-2 Bo"],
      ],
    ],
    [
      "a table in two halves",
      "d4|Gem|d4|Gem\n-|-|-|-\n1|Jet|3|Opal\n2|Jade|4|Onyx",
      [["Gem", "1d4", "1-1 Jet", "2-2 Jade", "3-3 Opal", "4-4 Onyx"]],
    ],
    [
      "two dice for one result",
      "|d2|d4|Foe|\n|-|-|-|\n|1-2|1|Rat|\n|—|2-4|Ogre|",
      [
        ["Foe", "1d2", "1-2 Rat"],
        ["Foe", "1d4", "1-1 Rat", "2-4 Ogre"],
      ],
    ],
    [
      "a row over several lines",
      "d2 | Room | Light |\n---|---|---|\n1 |\nBay |\nLight: dim |\n2 |\nPit |\nLight: none |",
      [["Room", "1d2", "1-1 Bay · Light: dim", "2-2 Pit · Light: none"]],
    ],
    [
      "columns for each end of a range",
      'Min,Max,Wind\n1,4,Calm\n5,6,"Gale,\nthen hail"',
      [["Wind", "1d6", "1-4 Calm", "5-6 Gale, then hail"]],
    ],
    [
      "several tables",
      "Sky\n1 Sun\n2 Rain\nRoad\n1 Dry\n2 Wet",
      [
        ["Sky", "1d2", "1-1 Sun", "2-2 Rain"],
        ["Road", "1d2", "1-1 Dry", "2-2 Wet"],
      ],
    ],
    [
      "markup as text",
      "1 <b>Run</b>\n2 [[lots]] & [[/r 1d4]]",
      [["Table 1", "1d2", "1-1 <b>Run</b>", "2-2 lots & [[1d4]]"]],
    ],
  ])("%s", (_, text, tables) => {
    expect(tablesIn(text)).toEqual(tables);
    expect(warningsOn(text)).toEqual([]);
  });
});

it("makes chains that roll with their modifiers, and pause where they loop", () => {
  const { tables, warnings } = readPaste(
    'Table 1 - Road (d2)\n1-2 Uphill. Go to Table 2 and subtract 20\n\nTable 2: Pass\n1 Snow, roll on "Cold"\n2-6 Clear\n\nCold\n1 Numb. Go to Table 1\n2 Sore. See Table 1',
  );
  const steps = new Roller(new Map(tables.map((table) => [table.id, table]))).chain(tables[0].id);
  expect(steps.map(({ record }) => [record.table, record.modifier])).toEqual([
    ["Road", undefined],
    ["Pass", -20],
    ["Cold", undefined],
  ]);
  expect(steps[2].row.next).toEqual([{ table: tables[0].id, pause: true }]);
  expect(warnings).toEqual([]);
});

it.each([
  ["d8 Owls\n1-3 Barn\n3-4 Snowy\n7 Tawny", [/^3:.*overlap.*line 2.* 3\./, /^4:.*gap.*5–6/, /^4:.*gap.* 8\./]],
  ["Read this first.\n\nOwls\n1 a\n2 b\nPage 12", [/^1:.*left out/, /^6:.*"Page 12".*left out/]],
  ['1 Roll on "Moths"\n2 Go to Table 9', [/^1:.*"Moths".*missing/, /^2:.*"Table 9".*missing/]],
  ["d2 Owls\n1 a\n2 b\n3 c", [/^4:.*never gives/]],
  ["d4,Owl\n1-2,a\n3?,b\n3-4,c", [/^3:.*"b" has no range/]],
  ["1 5000d6 bees\n2 b", [/^1:.*limit of 1000 dice/]],
  ["Leek\nEel\nStone", [/^1:.*3 lines have no numbers/]],
])("reports by line what is wrong with %j", (text, expected) => {
  expect(warningsOn(text)).toEqual(expected.map((pattern) => expect.stringMatching(pattern)));
});

it.each([
  ["nothing", " \n", /no table/],
  [
    "prose",
    "It was a dark night, and the party had been walking since dawn over\nthe moor, with no sign of the inn that they were promised\nby the ferryman.",
    /no table/,
  ],
  ["dates", "d6;Sky\n1/2/2026;Sleet\n3-6;Sun", /Line 2 has the date "1\/2\/2026"/],
  ["an open quote", 'd2,Sky\n1,"Sleet\n2,Sun', /Line 2 has a quotation mark/],
  ["too many rows", "- a\n".repeat(5001), /limit of 5000 rows/],
  ["too much text", "é".repeat(1_100_000), /limit of 2 MB/],
])("refuses %s", (_, text, message) => {
  expect(() => readPaste(text)).toThrow(message);
});

it("reads a file the same in any encoding, and refuses one that is not text", async () => {
  const text = "1–2 Crème\r\n3–4 “Ale”";
  const wide = Buffer.from(text, "utf16le");
  const windows = Buffer.from("1\x962 Cr\xe8me\r\n3\x964 \x93Ale\x94", "latin1");
  for (const bytes of [
    Buffer.from(`\ufeff${text}`),
    Buffer.from(`\ufeff${text}`, "utf16le"),
    wide,
    Buffer.from(wide).swap16(),
    windows,
  ]) {
    expect(await textOfFile(bytes)).toBe(text);
  }
  const workbook = zipSync({ "xl/workbook.xml": Buffer.from("<workbook>A spreadsheet's insides</workbook>") });
  for (const bytes of [workbook, Buffer.from("%PDF-1.7\n1 0 obj\n2 0 obj"), Buffer.from(`${"1 Ale\n".repeat(50)}\0`)]) {
    await expect(textOfFile(bytes)).rejects.toThrow(/not a text file/);
  }
});

describe("random tables", () => {
  const word = fc.constantFrom("moss", "Owl", "tin,", "é", "<b>", "a;b", '"so"', "12", "x & y", "it's");
  const phrase = fc.array(word, { maxLength: 4 }).map((words) => ["Some", ...words, "thing"].join(" "));
  const table = fc.array(fc.tuple(fc.integer({ min: 1, max: 9 }), phrase), { minLength: 2, maxLength: 12 });
  const sheet = (delimiter) => (rows, die) => Papa.unparse([["Finds", ""], [], [die, "Find"], ...rows], { delimiter });
  const FORMS = {
    plain: (rows, die) => [`Finds (${die})`, ...rows.map((row) => row.join(" "))].join("\n"),
    "own lines": (rows, die) => [`${die} Finds`, ...rows.map((row) => row.join("\r\n"))].join("\r\n\r\n"),
    wrapped: (rows) => ["Finds", ...rows.map((row) => row.join(" ").replace(/ thing$/, "\nthing"))].join("\n"),
    markdown: (rows, die) =>
      ["## Finds", "", `|${die}|Find|`, "|:-:|--|", ...rows.map(([a, b]) => `| **${a}** | ${b} |`)].join("\n"),
    commas: sheet(","),
    semicolons: sheet(";"),
    tabs: sheet("\t"),
    bullets: (rows) => ["Finds", ...rows.map(([, text]) => `• ${text}`)].join("\n"),
    bare: (rows, die) => [`Finds (${die})`, ...rows.map(([, text]) => text)].join("\n"),
  };

  it.each(Object.keys(FORMS))("come back whole from %s", (form) => {
    const check = (weighted, dash) => {
      let top = 0;
      const rows = weighted.map(([weight, text]) => [top + 1, (top += /bullets|bare/.test(form) ? 1 : weight), text]);
      const text = FORMS[form](
        rows.map(([low, high, words]) => [low === high ? `${low}` : low + dash + high, words]),
        `d${top}`,
      );
      fc.pre(![44, 66, 88].includes(top));
      expect(tablesIn(text)).toEqual([
        ["Finds", `1d${top}`, ...rows.map(([low, high, words]) => `${low}-${high} ${words}`)],
      ]);
      // This form alone has ranges and names no die.
      const isOdd = form === "wrapped" && top > rows.length && ![3, 4, 5, 6, 8, 10, 12, 20, 30, 100].includes(top);
      expect(warningsOn(text)).toEqual(isOdd ? [expect.stringMatching(/no usual die/)] : []);
    };
    fc.assert(fc.property(table, fc.constantFrom("-", "–", " - "), check), { seed: 8, numRuns: 150 });
  });
});

it("answers any text with tables or an input error", () => {
  const scrap = fc.constantFrom(
    ...'0 1 2 00 11 66 - + | || --- , ; " • # d6 2d6 d0 [[ ]] Table Go to roll on again a'.split(" "),
    " ",
    " ",
    "\n",
    "\n",
    "\n",
    "\t",
  );
  const text = fc.oneof(fc.string({ unit: scrap, maxLength: 80, size: "max" }), fc.string({ unit: "binary" }));
  const check = (paste) => {
    try {
      expect(readPaste(paste).tables.every(({ rows }) => rows.length > 0)).toBe(true);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  };
  fc.assert(fc.property(text, check), { seed: 8, numRuns: fewOrAll(1000, 3000) });
});

describe("reads the same table", () => {
  const csv = "d4,Find\n1-3,Café token\n4,A key\n";
  it.each([
    ["inside a code fence", `\`\`\`csv\n${csv}\`\`\`\n`],
    ["with its accents stored apart", csv.normalize("NFD")],
    ["with a terminal's colours", csv.replace("A key", "\u001b[1;31mA key\u001b[0m")],
  ])("%s", (_, text) => expect(readPaste(text)).toEqual(readPaste(csv)));
});

it("keeps a column of remarks with its results", () => {
  expect(tablesIn("d2,Find,Remarks\n1,Rope,frayed\n2,Key,bent")).toEqual([
    ["Find", "1d2", "1-1 Rope, frayed", "2-2 Key, bent"],
  ]);
});

it("refuses a table of too many columns", () => {
  expect(() => readPaste(`1${",a".repeat(100)}\n2${",b".repeat(100)}`)).toThrow(/line 1 .* limit of 100/);
});

it("does not pause at a link back up the paste that makes no loop", () => {
  const { tables } = readPaste(
    "Table 1 (d2)\n1 Go to Table 2\n2 A\nTable 2 (d2)\n1 B\n2 C\nTable 3 (d2)\n1 Go to Table 1\n2 D",
  );
  expect(tables[2].rows[0].next).toEqual([{ table: tables[0].id }]);
});

it.each([
  ["d6,Name,Effect\n", 1],
  ['\ufeff"Roll";"Result"\r\n;\r\n;\r\n', 1],
  ["Roll\tResult", 1],
  ["| d6 | Result |\n|---|---|\n", 1],
  ["Loot\n\nRoll,Result,Notes\n,,\n,,\n", 3],
  ["d6,Result\n1,\n2,\n", 1],
])("says that the header of %j has no rows", (text, line) => {
  expect(() => readPaste(text)).toThrow(`Line ${line} is the header of a table, but there are no rows`);
});
