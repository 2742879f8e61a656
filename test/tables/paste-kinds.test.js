// The kinds of file that GMs keep tables in. A table is written "name | formula | row | row".
import { describe, expect, it } from "vitest";
import { pastedTableData } from "../../src/documents/pasted";
import { textOfFile } from "../../src/tables/paste/file";
import { rangeText } from "../../src/tables/paste/ranges";
import { draftsIn, readPaste } from "../../src/tables/paste/read-paste";
import { tablesFrom } from "../../src/tables/paste/tables-from";

function read(text, options) {
  const { drafts, warnings } = draftsIn(text, options);
  const tables = tablesFrom(drafts).map(({ table }, i) => {
    const { name, doubtful, rows } = drafts[i];
    const head = `${doubtful ? "?" : ""}${name} | ${table.formula}`;
    return [head, ...rows.toSorted((a, b) => a.low - b.low).map((row) => `${rangeText(row)} ${row.text}`)].join(" | ");
  });
  return { tables, warnings };
}

/** Each case is its name, a text, its tables, and a pattern for each warning. */
const reads = (cases) =>
  it.each(cases.map(([kind, text, tables, ...warnings]) => [kind, text, [tables].flat(), warnings]))(
    "%s",
    (_, text, tables, patterns) => {
      const found = read(text);
      expect({ ...found, warnings: found.warnings.map((warning) => warning.text) }).toEqual({
        tables,
        warnings: patterns.map((pattern) => expect.stringMatching(pattern)),
      });
    },
  );

const grid = (header, ...rows) => [header, header.replace(/[^|]+/g, "-"), ...rows].map((row) => `|${row}|\n`).join("");
const tr = (...rows) =>
  rows
    .map(
      (row) =>
        `<tr>${row
          .split("|")
          .map((cell) => `<td${cell.includes(">") ? "" : ">"}${cell}</td>`)
          .join("")}</tr>`,
    )
    .join("\n");
const BELLS = "Bells | 1d4 | 1–2 Cracked | 3 Muffled | 4 Stolen";

// prettier-ignore
describe("plain text", () => reads([
  ["any sum of dice", "Tracks (d4 + d6 - 1)\n1-5 Deer\n6-9 Boar", "Tracks | 1d4+1d6-1 | 1–5 Deer | 6–9 Boar"],
  ["W for d, in the header", "Glocken\nW4 Klang\n1-3 Hell\n4 Dumpf", "Glocken | 1d4 | 1–3 Hell | 4 Dumpf"],
  ["a die in the description", "Tracks\nRoll 1d8+1d12 at dusk.\n2-10 Deer\n11-20 Boar", "Tracks | 1d8+1d12 | 2–10 Deer | 11–20 Boar"],
  ["a bonus and open ends", "Haggle (2d6 + CHA)\n6-: Insult\n7-9: Shrug\n10+: Deal", "Haggle | 2d6 | 6 or less Insult | 7–9 Shrug | 10+ Deal"],
  ["negative totals", "Luck (d4-3)\n-2 to -1 Foul\n0 Flat\n1 Fair", "Luck | 1d4-3 | -2 to -1 Foul | 0 Flat | 1 Fair"],
  ["a die numbered from 0", "Luck (d10)\n0-4 Foul\n5-9 Fair", "Luck | 1d10-1 | 0–4 Foul | 5–9 Fair"],
  ["lists of totals", "Bells (d4)\n1,2 Cracked\n3 Muffled\n4 Stolen", BELLS],
  ["a dash after each number", "Pens\n1 - Empty\n2 - 5 goats\n3 - A bull", "Pens | 1d3 | 1 Empty | 2 5 goats | 3 A bull"],
  ["a table on one line", "Bells (d4): 1-2 Cracked, 3 Muffled, 4 Stolen", BELLS],
  ["words on one line", "Inks (d3): oak gall, soot, or squid.", "Inks | 1d3 | 1 oak gall | 2 soot | 3 squid"],
  ["two entries to a line", "Inks (d4)\n1. Gall 2. Soot\n3. Squid 4. Woad", "Inks | 1d4 | 1 Gall | 2 Soot | 3 Squid | 4 Woad"],
  ["a page in three columns", "Inks (d6)\n1 Gall 3 Squid 5 Rust\n2 Soot 4 Woad 6 Wine", "Inks | 1d6 | 1 Gall | 2 Soot | 3 Squid | 4 Woad | 5 Rust | 6 Wine", /in columns/],
  ["quantities that only look like a column", "Fines (d2)\n1 Pay 3 Marks\n2 Pay 4 Marks", "Fines | 1d2 | 1 Pay 3 Marks | 2 Pay 4 Marks"],
  ["split words and real hyphens", "Hall (d3)\n1 A long corri-\ndor\n2 A half-\neaten pie\n3 A one-\neyed cat", "Hall | 1d3 | 1 A long corridor | 2 A half-eaten pie | 3 A one-eyed cat"],
  ["page footers", "Bells (d4)\n1-2 Cracked\n\n47\nTHE BELFRY BOOK\n\n3 Muffled\nChapter 2 | Towers\n4 Stolen", BELLS, /"47"/, /BELFRY/, /Chapter/],
  ["a header repeated on the next page", "Bells\nd4 Bell\n1-2 Cracked\nPage 3\nd4 Bell\n3 Muffled\n4 Stolen", BELLS, /Page 3/],
  ["lost numbers", "d6 Nets\nTorn\n2-4. Tangled\nFull\nGone", "Nets | 1d6 | 1 Torn | 2–4 Tangled | 5 Full | 6 Gone", /no number/],
  ["quantities with no numbering", "Pens (d3)\n2 sows\n1 bull\n9 hens", "Pens | 1d3 | 1 2 sows | 2 1 bull | 3 9 hens"],
  ["a bare list for a sum of dice", "Mood (2d2)\nCold\nCivil\nWarm", "Mood | 2d2 | 2 Cold | 3 Civil | 4 Warm"],
  ["wrapped lines with no numbers", "Oaths (d2)\nNever to cut her hair until\nthe king returns\nNever to ride", "Oaths | 1d2 | 1 Never to cut her hair until the king returns | 2 Never to ride"],
  ["a paragraph under each row", "Imps (d2)\n\n1. Nib\n\nHe eats ink.\n\n2. Tack\n\nShe hides shoes.", "Imps | 1d2 | 1 Nib: He eats ink. | 2 Tack: She hides shoes."],
  ["columns aligned by spaces", "d4    Mule      Cost\n1-3   Old Tom   4 gp\n4     Duchess   9 gp", "Mule | 1d4 | 1–3 Old Tom · Cost: 4 gp | 4 Duchess · Cost: 9 gp"],
  ["a cell to a line", "d2\nImp\nVice\n1\nNib\nInk\n2\nTack\nShoes", ["Imp | 1d2 | 1 Nib | 2 Tack", "Vice | 1d2 | 1 Ink | 2 Shoes"]],
  ["columns of single words", "d4 Hue Cut Gem\n1 Red Oval Jet\n2 Tan Rose Jade\n3 Blue Pear Opal\n4 Grey Step Onyx", ["Hue | 1d4 | 1 Red | 2 Tan | 3 Blue | 4 Grey", "Cut | 1d4 | 1 Oval | 2 Rose | 3 Pear | 4 Step", "Gem | 1d4 | 1 Jet | 2 Jade | 3 Opal | 4 Onyx"], /as a column/],
  ["bare results that end in dice", "Pens (d3)\nSows (2d6)\nHens (1d4)\nA bull", "Pens | 1d3 | 1 Sows (2d6) | 2 Hens (1d4) | 3 A bull"],
  ["weights before a colon", "Table: Bells\n2:Cracked\n1:Muffled\n1:Stolen", BELLS, /as weights/],
  ["a box", "Bells\n+-----+---------+\n| d4  | Bell    |\n+-----+---------+\n| 1-2 | Cracked |\n| 3   | Muffled |\n| 4   | Stolen  |\n+-----+---------+", BELLS],
  ["percentages", "Catch\n75% Weed\n20% Perch\n5% Pike", "Catch | 1d100 | 1–75 Weed | 76–95 Perch | 96–100 Pike"],
  ["a generator's lists", "meal\n  [fish] pie ^3\n  gruel\n\nfish\n  eel\n  dab", ['meal | 1d4 | 1–3 roll on "fish" pie | 4 gruel', "fish | 1d2 | 1 eel | 2 dab"]],
  ["a generator's weights", ";Bells\n2,Cracked\n1,Muffled\n1,Stolen", BELLS, /as weights/],
  ["an indented subtable", "Nets (d2)\n1. Fish\n    1. Eel\n    2. Dab\n2. Weed", ['Nets | 1d2 | 1 Fish, roll on "Fish" | 2 Weed', "Fish | 1d2 | 1 Eel | 2 Dab"], /tables of their own/],
  ["the ends of ranges", "Catch (d100)\n60 Weed\n90 Perch\n100 Pike", "Catch | 1d100 | 1–60 Weed | 61–90 Perch | 91–100 Pike", /end of a range/],
  ["steps beside a table", "How to use\n1. Roll.\n2. Read.\n\nBells (d4)\n1-2 Cracked\n3 Muffled\n4 Stolen", ["?How to use | 1d2 | 1 Roll. | 2 Read.", BELLS]],
]));

// prettier-ignore
describe("spreadsheets", () => reads([
  ["weights", "Bells,Weight\nCracked,2\nMuffled,1\nStolen,1", BELLS],
  ["weights that count up, beside an id", "id,Fish,Weight\n1,Pike,1\n2,Dab,2\n3,Eel,3", "Fish | 1d6 | 1 Pike | 2–3 Dab | 4–6 Eel"],
  ["weights with no header", "Pike,3\nDab,2\nEel,1", "Table 1 | 1d6 | 1–3 Pike | 4–5 Dab | 6 Eel", /as weights/],
  ["fractions and decimal commas", "Fish;Probability\nDab;0,75\nEel;0,25", "Fish | 1d100 | 1–75 Dab | 76–100 Eel"],
  ["parts of a percent", "Fish\tChance\nDab\t99.5%\nEel\t0.5%", "Fish | 1d1000 | 1–995 Dab | 996–1000 Eel"],
  ["a spoiled first weight", "Fish,Weight\nDab,#DIV/0!\nEel,2E+00\nCod,1", "Fish | 1d3 | 1–2 Eel | 3 Cod", /"Dab" has no weight/],
  ["words for weights", "Fish,Frequency\nDab,Often\nEel,Seldom", "Fish | 1d2 | 1 Dab, Often | 2 Eel, Seldom", /no plain numbers/, /one result/],
  ["percentages that fall short", "Fish,Chance\nDab,50%\nEel,30%", "Fish | 1d80 | 1–50 Dab | 51–80 Eel", /add up to 80/],
  ["columns with no header", "1,Red,Jet\n2,Tan,Opal", "Table 1 | 1d2 | 1 Red, Jet | 2 Tan, Opal", /one result/],
  ["a weight of nothing", "Fish,Weight\nDab,1\nEel,0\nCod,1", "Fish | 1d2 | 1 Dab | 2 Cod", /"Eel" has a weight of 0/],
  ["the weight of gear", "Item,Cost,Weight\nAxe,5 gp,4\nRope,1 gp,10", "Item | 1d2 | 1 Axe · Cost: 5 gp · Weight: 4 | 2 Rope · Cost: 1 gp · Weight: 10", /kept in the results/],
  ["the die last, and rows sorted by name", "Bells,Roll\nStolen,4\nCracked,1-2\nMuffled,3", BELLS],
  ["ends of ranges with no header", "Bells\n1,2,Cracked\n3,3,Muffled\n4,4,Stolen", BELLS],
  ["no die", 'Imp,Notes\nNib,"Small, inky"\nTack,Shy', "Imp | 1d2 | 1 Nib, Small, inky | 2 Tack, Shy"],
  ["lists of different lengths", "Name,Trade\nAda,Smith\nBo,Cook\n,Spy", ["Name | 1d2 | 1 Ada | 2 Bo", "Trade | 1d3 | 1 Smith | 2 Cook | 3 Spy"], /table of its own/],
  ["titles and empty rows", "Bells,,\nSaved on,2031-04-05,\n,,\nd4,Bell,\n,,\n1-2,Cracked,\n3,Muffled,\n4,Stolen,", BELLS],
  ["one table under another", "Bells,\nd4,Bell\n1-2,Cracked\n3,Muffled\n4,Stolen\n,\nRopes,\nd2,Rope\n1,New\n2,Frayed", [BELLS, "Ropes | 1d2 | 1 New | 2 Frayed"]],
  ["one table beside another", "Bells,,,Ropes,\nd4,Result,,d2,Result\n1-2,Cracked,,1,New\n3,Muffled,,2,Frayed\n4,Stolen,,,", [BELLS, "Ropes | 1d2 | 1 New | 2 Frayed"]],
  ["a column that names the table", "Table,Roll,Result\nInn,1,Ale\nInn,2,Mead\nFarm,1,Milk\nFarm,2,Whey", ["Inn | 1d2 | 1 Ale | 2 Mead", "Farm | 1d2 | 1 Milk | 2 Whey"]],
  ["merged cells as a browser copies them", "Sea\td2\tFish\nCold\t1\tCod\n2\tLing\nWarm\t1\tRay\n2\tTuna", ["Fish: Cold | 1d2 | 1 Cod | 2 Ling", "Fish: Warm | 1d2 | 1 Ray | 2 Tuna"]],
  ["a table on its side", "d4\t1-2\t3\t4\nBells\tCracked\tMuffled\tStolen", BELLS],
  ["a die for each place", "Foe\tDay\tNight\nCrow\t1-3\t1\nOwl\t4\t2-4", ["Foe: Day | 1d4 | 1–3 Crow | 4 Owl", "Foe: Night | 1d4 | 1 Crow | 2–4 Owl"]],
  ["a number before its result", "d2,No.,Beast\n1,2d4,Rats\n2,1,Ogre", "Beast | 1d2 | 1 Rats · No.: 2d4 | 2 Ogre · No.: 1"],
]));

// prettier-ignore
describe("Markdown", () => reads([
  ["front matter", `---\ntitle: Bells\naliases:\n  - Chimes\n  - Gongs\n---\n${grid("d4|Result", "1-2|Cracked", "3|Muffled", "4|Stolen")}`, BELLS],
  ["emphasis, links and breaks", grid("d3|Clue", "**1**|A *wet* [map](m.md) &amp; [[People/Ida|Ida]]", "$2$|Ash<br>Bone", "3|`dice: 2d6*5` or 1d4*2 or 1d6*3 <name>"), "Clue | 1d3 | 1 A wet map & Ida | 2 Ash; Bone | 3 2d6×5 or 1d4×2 or 1d6×3 <name>"],
  ["cells past the header", grid("d2|Imp", "1|Nib|inky", "2|Tack"), "Imp | 1d2 | 1 Nib, inky | 2 Tack"],
  ["block ids and dice links", `${grid("dice: 1d2|Net", "1|Weed", "2|`dice: 2[[Sea#^f]]`")}^net\n\n${grid("dice: 1d2|Fish", "1|Eel", "2|Dab")}\n^f`, ['Net | 1d2 | 1 Weed | 2 roll 2 times on "Fish"', "Fish | 1d2 | 1 Eel | 2 Dab"]],
  ["a callout", "> [!tip]- Bells\n> | d4 | Bell |\n> |-|-|\n> | 1-2 | Cracked |\n> | 3 | Muffled |\n> | 4 | Stolen |", BELLS],
  ["Homebrewery's wrappers", `{{wide,frame\n##### Bells\n${grid("d4|Bell", "1-2|Cracked", "3|Muffled")}}}\n{{pageNumber,auto}}\n\\page\n##### Bells (continued)\n${grid("d4|Bell", "4|Stolen")}`, BELLS],
  ["an HTML table", `## Bells\n\n<table>\n${tr("d4|Bell", "1-2|Cracked", "3|Muffled", "4|Stolen")}\n</table>`, BELLS],
  ["ranges among numbered items", "## Bells\n\n1. Whole\n\n2-3. Cracked\n\n4. Stolen", "Bells | 1d4 | 1 Whole | 2–3 Cracked | 4 Stolen"],
  ["ranges in bullets", "**Bells**\n\n- **1-2:** Cracked\n- **3:** Muffled\n- **4:** Stolen", BELLS],
  ["a heading to each row", "# Imps\n\n## 1. Nib\n\nHe eats ink.\n\n## 2. Tack\n\nShe hides shoes.", "Imps | 1d2 | 1 Nib: He eats ink. | 2 Tack: She hides shoes."],
  ["details under items", "# Imps\n1. Nib\n   - inky\n   - shy\n2. Tack", "Imps | 1d2 | 1 Nib: inky; shy | 2 Tack", /part of their rows/],
  ["an outline", "# Sea\n- Fish (d2)\n  - Eel\n  - Dab\n- Birds (d2)\n  - Auk\n  - Tern", ["Fish | 1d2 | 1 Eel | 2 Dab", "Birds | 1d2 | 1 Auk | 2 Tern"]],
  ["notes beside a table", `## Gear\n- Rope\n- Oil\n\n## Bells\n${grid("d4|Bell", "1-2|Cracked", "3|Muffled", "4|Stolen")}`, ["?Gear | 1d2 | 1 Rope | 2 Oil", BELLS]],
  ["halves under one header", `# Inks\n${grid("d4|Ink| | ", "1|Gall|3|Squid", "2|Soot|4|Woad")}`, "Inks | 1d4 | 1 Gall | 2 Soot | 3 Squid | 4 Woad"],
  ["two dice", `# Inks\n${grid("d2|1|2", "1|Gall|Soot", "2|Squid|Woad")}`, "Inks | 1d2*10+1d2 | 11 Gall | 12 Soot | 21 Squid | 22 Woad", /two dice/],
  ["two dice in columns", grid("d2|d2|Ink", "1|1|Gall", " |2|Soot", "2|1|Squid", " |2|Woad"), "Ink | 1d2*10+1d2 | 11 Gall | 12 Soot | 21 Squid | 22 Woad"],
  ["twin columns", `# Inks\n${grid("d2|Result|Result", "1|Red|Thin", "2|Blue|Thick")}`, ["Inks | 1d2 | 1 Red | 2 Blue", "Inks 2 | 1d2 | 1 Thin | 2 Thick"]],
  ["totals that are apart", grid("d4|Side", "1, 3|Odd", "2, 4|Even"), "Side | 1d4 | 1 Odd | 2 Even | 3 Odd | 4 Even"],
]));

// prettier-ignore
describe("HTML", () => reads([
  ["a whole page", `<!doctype html><title>Site</title><script>let a = "<table>"</script><nav><ul><li>Home<li>Shop</ul></nav><ul><li><a href=a>Up</a><li><a href=b>Next</a></ul><h2>Bells<span class="mw-editsection">[edit]</span></h2><table><tr><td><table>${tr("d4|Bell", "1&ndash;2|Cracked", "3|Muffled", "4|Stolen")}</table></table><footer>Bye</footer>`, BELLS],
  ["merged rows", `<table>${tr("Sea|d2|Fish", " rowspan=2>Cold|1|Cod", "2|Ling", " rowspan=2>Warm|1|Ray", "2|Tuna")}</table>`, ["Fish: Cold | 1d2 | 1 Cod | 2 Ling", "Fish: Warm | 1d2 | 1 Ray | 2 Tuna"]],
  ["merged columns", `<table>${tr(" colspan=3>Sea", "d2|Day|Night", "1|Gull|Owl", "2| colspan=2>Fog")}</table>`, ["Sea: Day | 1d2 | 1 Gull | 2 Fog", "Sea: Night | 1d2 | 1 Owl | 2 Fog"]],
  ["a range over two rows", `<table>${tr("d2|Fish", " rowspan=2>1|Cod", "Ling", "2|Ray")}</table>`, "Fish | 1d2 | 1 Cod; Ling | 2 Ray"],
  ["a list that starts later", "<h3>Mood (2d2)</h3><ol start=2><li>Cold<li>Civil</ol><ol start=4><li>Warm</ol>", "Mood | 2d2 | 2 Cold | 3 Civil | 4 Warm"],
  ["a blog's line breaks", "<div><b>Bells</b><br>1-2 Cracked<br>3 Muffled<br>4 Stolen</div>", BELLS],
  ["Google Docs", '<meta charset="utf-8"><b style="font-weight:normal;"><p><span>Inks</span></p><ol><li><p><span>Ga</span><span>ll</span></p></li><li><p><span>Soot</span></p></li></ol></b>', "Inks | 1d2 | 1 Gall | 2 Soot"],
  ["Word", "<html><style>p{}</style><body><!--StartFragment--><p>Inks<o:p></o:p></p><p><![if !supportLists]><span>1.<span>&nbsp;&nbsp; </span></span><![endif]>Oak\ngall</p><p><![if !supportLists]><span>2.<span>&nbsp; </span></span><![endif]>Soot</p>", "Inks | 1d2 | 1 Oak gall | 2 Soot"],
  ["Sheets", `<google-sheets-html-origin><style>td{}</style><table><colgroup><col/></colgroup><tbody>${tr("Bells|Weight", "Cracked|2", "Muffled|1", "Stolen|1")}</tbody></table>`, BELLS],
]));

// prettier-ignore
describe("other tools", () => {
  const json = JSON.stringify;
  const fish = { _id: "fish", name: "Fish", formula: "1d2", results: [{ text: "Eel", range: [1, 1] }, { text: "Dab", range: [2, 2] }] };
  const FISH = "Fish | 1d2 | 1 Eel | 2 Dab";
  reads([
    ["an old RollTable that leads to another", json([{ name: "Net", formula: "1d2", results: [{ type: 0, text: "<b>[[/r 1d4]]</b> @UUID[Item.x]{boots}", range: [1, 1] }, { type: 1, collection: "RollTable", resultId: "fish", text: "Old name", range: [2, 2] }] }, fish]), ['Net | 1d2 | 1 1d4 boots | 2 Roll on "Fish"', FISH], /links to documents/],
    ["a new RollTable", json({ name: "Net", formula: "d2", results: [{ type: "document", name: "Crab", documentUuid: "Actor.x", description: "", range: [1, 1] }, { type: "text", name: "Boot", description: "<p>Left.</p>", range: [2, 2] }] }), "Net | 1d2 | 1 Crab | 2 Boot: Left.", /links to documents/],
    ["a RollTable of weights", json({ name: "Net", results: [{ text: "Weed", weight: 3 }, { text: "Eel", weight: 1 }] }), "Net | 1d4 | 1–3 Weed | 4 Eel"],
    ["a formula that only Foundry rolls", json({ ...fish, formula: "2d2kh" }), FISH, /"2d2kh" cannot be rolled/],
    ["an old compendium", `${json(fish)}\n${json({ ...fish, name: "Bait" })}\n`, [FISH, FISH.replace("Fish", "Bait")]],
    ["plain JSON", json({ Fish: ["Eel", "Dab"] }), FISH],
    ["Roll20", "!import-table --Net --hide\n!import-table-item --Net --<%%91%%><%%91%%>1d4<%%93%%><%%93%%> crabs --2 --\n!import-table-item --Net --[[1t[Fish]]] --1 --http://a/b.png", 'Net | 1d3 | 1–2 1d4 crabs | 3 roll on "Fish"'],
  ]);

  it("reads back what the command line prints", () => {
    const { tables } = readPaste('Net (d4)\n1-2 2d6 crabs & a <boot>\n3 A ring. GM: cursed\n4 Roll on "Fish" at +1\n\nFish (d2)\n1 Eel\n2-3 Dab');
    const again = readPaste(json(pastedTableData(tables), null, 2));
    const brief = (all) => all.map(({ name, formula, rows }) => [name, formula, rows.map((row) => [row.range, row.text, row.next?.map((link) => link.modifier)])]);
    expect(brief(again.tables)).toEqual(brief(tables));
    expect(again.warnings).toEqual([]);
  });
});

it("switches to the other reading and back, wherever the table stands", () => {
  const text = "Pike,3\nDab,2\nEel,1";
  const [{ otherwise }] = read(text).warnings;
  const switched = read(`\n\n${text}`, { readings: [otherwise.id] });
  expect(switched.tables).toEqual(["Table 1 | 1d3 | 1 Pike, 3 | 2 Dab, 2 | 3 Eel, 1"]);
  expect(switched.warnings).toMatchObject([{ line: 3, otherwise: { id: otherwise.id, label: "Read as weights" } }]);
});

it("names a table after its file only when nothing else does", () => {
  const nameOf = (text) => draftsIn(text, { name: "notes/sea_birds.csv" }).drafts[0].name;
  expect([nameOf("d2,Result\n1,Auk\n2,Tern"), nameOf("d2,Bird\n1,Auk\n2,Tern")]).toEqual(["sea birds", "Bird"]);
});

it("says that it leaves a doubtful list out, but keeps one that a row leads to", () => {
  const { tables, warnings } = readPaste(
    '# Net (d2)\n1. Weed\n2. Roll on "Fish"\n# Fish\n- Eel\n- Dab\n# Gear\n- Oar\n- Tar',
  );
  expect(tables.map(({ name }) => name)).toEqual(["Net", "Fish"]);
  expect(warnings).toEqual([{ line: 7, text: expect.stringMatching(/"Gear" looks like notes/) }]);
});

it.each([
  ["damaged JSON", '{"name": "Net", "results": [', /JSON/],
  ["deep HTML", `<ul>${"<li><ul>".repeat(400)}`, /nested deeper/],
  ["deep Markdown", `# A\n${"> ".repeat(60)}x`, /nested deeper/],
  ["dates in any column", "Sky,d6\nSleet,2-Jan\nSun,3-6", /Line 2 has the date/],
  ["dates as a spreadsheet counts them", "d6,Sky\n45293,Sleet\n3-6,Sun", /Line 2 has the date/],
])("refuses %s", (_, text, message) => expect(() => readPaste(text)).toThrow(message));

// prettier-ignore
describe("what sites and sheets do to a table", () => reads([
  ["a dash after each number", "Bells (d3)\n1- Cracked\n2- Muffled\n3- Stolen", "Bells | 1d3 | 1 Cracked | 2 Muffled | 3 Stolen"],
  ["a dash for 'or less'", "Haggle (2d6)\n6- Insult\n7-9 Shrug\n10+ Deal", "Haggle | 2d6 | 6 or less Insult | 7–9 Shrug | 10+ Deal"],
  ["as many wrapped lines as faces", "d4 Bells\n1 Cracked by\n  the frost\n2 Muffled in\n  wool\n\n3 Stolen\n\n4 Sold", "Bells | 1d4 | 1 Cracked by the frost | 2 Muffled in wool | 3 Stolen | 4 Sold"],
  ["a word to a line", "Bells (d3)\n1 Rings\nd12\ntimes\n2 Falls.\nRun\nfor\nit\n3 Hums\nall\nnight", "Bells | 1d3 | 1 Rings d12 times | 2 Falls. Run for it | 3 Hums all night"],
  ["a cell and a bar to a line", "d4 |\nBells |\nNotes |\n1-2 |\nCracked |\n|\n3 |\nMuffled |\n|\n4 |\nStolen |\nTwice |", `${BELLS}, Twice`],
  ["a table run on from a stat block", "Cost: | 3 gp |\n---|---|\nSize: | Large |\nMetal: | Tin |\nBells\nd4 | Result |\n---|---|\n1-2 | Cracked |\n3 | Muffled |\n4 | Stolen |", [expect.stringMatching(/^\?/), BELLS], /one result/],
  ["a figure under the heading", `# Bells\n\nHeight: 7\nRopes: 8\n\n${grid("d4|Result", "1-2|Cracked", "3|Muffled", "4|Stolen")}`, BELLS],
  ["when to roll, under the heading", `# Bells\n\nRoll 1d4 at every dusk:\n\n${grid("d4|Result", "1-2|Cracked", "3|Muffled", "4|Stolen")}`, BELLS],
  ["a remark after the die", "Bells\n1d4 (add nothing at night)\n1-2 Cracked\n3 Muffled\n4 Stolen", BELLS],
  ["sentences about the result", grid("d2|Wind|Effect on play", "1|Gale|No arrow flies true today.", "2|Calm|Every sail hangs slack."), "Wind | 1d2 | 1 Gale, No arrow flies true today. | 2 Calm, Every sail hangs slack.", /one result/],
  ["kinds of result", grid("d4|Beast|Type", "1|Owl|Bird", "2|Jay|Bird", "3|Eel|Fish", "4|Cod|Fish"), "Beast | 1d4 | 1 Owl, Bird | 2 Jay, Bird | 3 Eel, Fish | 4 Cod, Fish", /one result/],
  ["shares for each region", "Land,Chance,Result\nFen,60,Eel\nFen,40,Newt\nFell,70,Ram\nFell,30,Hare", ["Fen | 1d100 | 1–60 Eel | 61–100 Newt", "Fell | 1d100 | 1–70 Ram | 71–100 Hare"], /shared among/],
  ["weighted lists one under another", "fish\nEel,1\nCod,4\n\nbirds\nOwl,4\nJay,1", ["fish | 1d5 | 1 Eel | 2–5 Cod", "birds | 1d5 | 1–4 Owl | 5 Jay"], /weights/, /weights/],
  ["numbers that count nothing", "No.,Beast\n4,Eel\n3,Cod\n1,Owl", [expect.stringMatching(/1d3/)], /4, 3, 1 were kept/],
  ["a line break in a sheet's cell", "d4,Bells\n1-2,Cracked\n3,Muffled\n4,Stolen<br />twice", `${BELLS} twice`],
  ["a forum's list", "[b]Bells (d3)[/b]\n[list=1]\n[*]Cracked\n[*][i]Muffled[/i]\n[*]Stolen\n[/list]", "Bells | 1d3 | 1 Cracked | 2 Muffled | 3 Stolen"],
  ["a forum's table", "[table]\n[tr][th]d4[/th][th]Bells[/th][/tr]\n[tr][td]1-2[/td][td]Cracked[/td][/tr]\n[tr][td]3[/td][td]Muffled[/td][/tr]\n[tr][td]4[/td][td]Stolen[/td][/tr]\n[/table]", BELLS],
  ["arrows", "Bells (d4)\n1-2 => Cracked\n3 -> Muffled\n4 → Stolen", BELLS],
  ["ranges in a phrase", "Bells (d4)\nOn a 1-2: Cracked\nOn a 3, Muffled\nOn a roll of 4: Stolen", BELLS],
  ["a title under an order to roll", "Roll 1d6 to pick one\n\nBell table 1-3\n1-3 Tin\n4 Iron", "Bell table 1-3 | 1d4 | 1–3 Tin | 4 Iron", /left out/],
  ["MediaWiki", `== Bells ==\n{| class="wikitable"\n! d4\n! Result\n|-\n| align="center" | 1-2 || '''Cracked'''\n|-\n| 3\n| [[Wool|Muffled]]\n|-\n| 4 || Stolen<ref>Twice</ref>\n|}`, BELLS],
  ["links to documents", JSON.stringify({ name: "Shop", formula: "1d1", results: [{ range: [1, 1], name: "Rope", documentUuid: "Item.abc" }] }), "Shop | 1d1 | 1 Rope", /only their names/],
  ["a table cut short", "Bells\n1-9 Cracked\n10-17 Muffled", "Bells | 1d17 | 1–9 Cracked | 10–17 Muffled", /no usual die/],
  ["numbers left in the rows", grid("d3|Bells", "1|4. Cracked", "2|5. Muffled", "3|6. Stolen"), [expect.any(String)], /still start with numbers/],
]));

it("refuses a short sheet that holds a NUL", async () => {
  for (const text of ["d2,Bell\n1,Ti\0n\n2,Iron\n", "a,b\n1,\0x\n"])
    await expect(textOfFile(new TextEncoder().encode(text))).rejects.toThrow(/not a text file/);
});

describe("what copying from a page does to a table", () => {
  const six = ["Mud", "Ice", "Ash", "Fog", "Sand", "Salt"];
  const rows = (texts) => texts.map((text, i) => `${i + 1} ${text}`);
  const crews = six.map((word) => `${word} Pilot Drunken Cook`);
  reads([
    [
      "a quantity under a range that stands alone",
      "Pond (d4)\n\n1\n1 Heron\n\n2\n3 Newts\n\n3-4\nReeds",
      "Pond | 1d4 | 1 1 Heron | 2 3 Newts | 3–4 Reeds",
    ],
    [
      "a Markdown table right under a bullet",
      "## Tolls\n- Double after dark\nd4 | Toll\n---|---\n1-3 | A penny\n4 | A boot",
      "Tolls | 1d4 | 1–3 A penny | 4 A boot",
    ],
    ["a title and its rows on one line", `Ground ${rows(six).join(" ")}`, `Ground | 1d6 | ${rows(six).join(" | ")}`],
    [
      "the same with a colon in a row",
      `Ground ${rows(six.with(2, "Ash: still warm")).join(" ")}`,
      `Ground | 1d6 | ${rows(six.with(2, "Ash: still warm")).join(" | ")}`,
    ],
    [
      "a last row that is wrapped between two sentences",
      "d2 Regret\n1 I sold the mill to a man\nwho burned it.\n2 I lied at the inquest.\nNobody knows yet.",
      "Regret | 1d2 | 1 I sold the mill to a man who burned it. | 2 I lied at the inquest. Nobody knows yet.",
    ],
    [
      "the end of a paragraph is no title",
      "owed to the guild, or else the dues that you never paid to\nthe old reeve.\nd2 Trade\n1 Cooper\n2 Drover",
      "Trade | 1d2 | 1 Cooper | 2 Drover",
      /left out/,
    ],
    [
      "nor is a spell's level",
      "# Hiccups\n\n**2nd-level hex**\n\n| d2 | Result |\n|-|-|\n| 1 | Bubbles |\n| 2 | Frogs |",
      "Hiccups | 1d2 | 1 Bubbles | 2 Frogs",
    ],
    [
      "nor a line of a stat block, nor a caption",
      "Reach: ten paces\nLasts: one night\nd2 Dream\n1 Falling\n2 Teeth\n[Dreams]\nd2 Omen\n1 Crow\n2 Hare",
      ["Dream | 1d2 | 1 Falling | 2 Teeth", "Omen | 1d2 | 1 Crow | 2 Hare"],
      /left out/,
      /left out/,
    ],
    [
      "ratings and effects stay with their result",
      "| d2 | Foe | CR | Difficulty | Effect (for an hour) |\n|-|-|-|-|-|\n| 1 | Rats | 1/8 each | Easy | Itch |\n| 2 | Ogre | 2 | Hard | Limp |",
      "Foe | 1d2 | 1 Rats · CR: 1/8 each · Easy · Itch | 2 Ogre · CR: 2 · Hard · Limp",
    ],
    [
      "columns that only single spaces part are warned of",
      `Crew (d6)\n${rows(crews).join("\n")}`,
      `Crew | 1d6 | ${rows(crews).join(" | ")}`,
      /columns run together/,
    ],
  ]);
});
