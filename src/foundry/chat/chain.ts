// A chain of our compendium tables, or of the GM's copies of them, or of a solo setting's or a paste's tables.
import { ourFlags } from "../../documents/flags";
import { inert } from "../../documents/key/prose";
import { checkTables } from "../../tables/check";
import type { Link, Table, Tables } from "../../tables/model";
import { readPastedTable, readTable, withEdits } from "../../tables/read";
import { linksFrom, walk, type Step } from "../../tables/walk";
import { InputError, quote } from "../../text/input-error";
import { inChosenMode, isBlind, post, renderCard, withDice, type Onward } from "./card";
import { maySee, nextOfPaste, nextOfSetting, nextTable, pastedTablesFrom } from "./tables";

/** What a card's button carries over from the chain before it. */
export type Carried = Partial<Pick<Onward, "modifier" | "amongCopies">>;

/** A size that the GM added to a copy leads on as those of the compendium's table do. */
async function read(document: RollTable): Promise<Table> {
  const table = readTable(document.toObject());
  if (document.pack || !table.measure) return table;
  return withEdits(readTable((await nextTable(table.id, false)).toObject()), table);
}

/** Reads and checks every table that the chain could come to, so that a fault shows whatever the dice do. */
async function tablesFrom(first: Table, amongCopies: boolean, setting?: string): Promise<Tables> {
  const reached = new Map([[first.id, first]]);
  for (const { name, rows } of reached.values()) {
    for (const { table: id, pause } of rows.flatMap(({ next = [] }) => next)) {
      if (pause || reached.has(id)) continue;
      const document = setting ? nextOfSetting(setting, id, name) : await nextTable(id, amongCopies);
      if (!maySee(document)) throw new InputError("chat.hiddenOnward", { table: quote(name) });
      reached.set(id, await read(document));
    }
  }
  checkTables(reached, { upToPauses: true });
  return reached;
}

async function walkWithDice(tables: Tables, start: Link): Promise<{ steps: Step[]; rolls: Roll[] }> {
  const rolls: Roll[] = [];
  const chain = walk(tables, start);
  let next = chain.next();
  while (!next.done) {
    // Someone who types in real dice would see a blind roll.
    const roll = await Roll.create(next.value).evaluate({ allowInteractive: !isBlind() });
    rolls.push(roll);
    next = chain.next(roll.total);
  }
  return { steps: next.value, rolls };
}

async function onwardFrom(steps: readonly Step[], amongCopies: boolean, isPasted: boolean): Promise<Onward[]> {
  const buttons: Onward[] = [];
  for (const { table, modifier = 0 } of linksFrom(steps).filter(({ pause }) => pause)) {
    const next = isPasted ? nextOfPaste(table, steps[0]?.table.name ?? "") : await nextTable(table, amongCopies);
    if (maySee(next)) buttons.push({ name: next.name, uuid: next.uuid, modifier, amongCopies });
  }
  return buttons;
}

export async function postChain(start: RollTable, carried: Carried): Promise<void> {
  const amongCopies = carried.amongCopies === true || ourFlags(start).imported === true;
  const isPasted = ourFlags(start).pasted !== undefined;
  const first = isPasted ? readPastedTable(start.toObject(), start.id ?? "") : await read(start);
  const tables = isPasted ? pastedTablesFrom(first) : await tablesFrom(first, amongCopies, ourFlags(start).setting);
  const { steps, rolls } = await walkWithDice(tables, { table: first.id, modifier: carried.modifier });
  const lines = steps.map(({ record }) => ({ table: record.table, result: inert(record.row), roll: record }));
  const content = await renderCard({ lines, onward: await onwardFrom(steps, amongCopies, isPasted) });
  await post(inChosenMode(withDice(content, rolls)));
}
