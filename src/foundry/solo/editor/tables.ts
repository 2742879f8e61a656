// A setting's RollTables in the world.
import { ourFlags } from "../../../documents/flags";
import { documentId } from "../../../documents/ids";
import { element, inert, inertButDice } from "../../../documents/key/prose";
import { rollTableData, type RollTableData } from "../../../documents/roll-table";
import type { EncounterEntry, Setting } from "../../../rulesets/solo/model";
import { settingTables } from "../../../rulesets/solo/settings";
import { commit } from "../../../sync/commit";
import { entryFor, type Ledger } from "../../../sync/ledger";
import { BUILT_IN_TABLES } from "../../../tables/built-in";
import { checkTables } from "../../../tables/check";
import type { Row, Table } from "../../../tables/model";
import { t } from "../../../text/translate";
import { settingTableId } from "../../tables/copies";
import { inTransaction } from "../../world/transaction";
import type { Shelved } from "./store";

// A setting as RollTable data.

export type SettingTableData = RollTableData & { folder: string };

const numbering = ({ group }: EncounterEntry): string => (group ? { "+": "groups", "-": "solitary" }[group] : "plain");

/** The higher or the lower of two dice is one larger die here, with the same odds, because tables have no "keep". */
function numberTable(setting: string, kind: string): Table {
  const base = BUILT_IN_TABLES.get("solo.number-met") as Table;
  const faces = base.rows.length;
  const upTo = (n: number): number => ({ groups: n * n, solitary: faces ** 2 - (faces - n) ** 2 })[kind] ?? n;
  return {
    ...base,
    id: `setting.number-${kind}`,
    name: t("solo.tables.name", { setting, list: t(`editor.numbers.${kind}`) }),
    formula: `1d${upTo(faces)}`,
    original: true,
    rows: base.rows.map(({ text }, i) => ({ range: [upTo(i) + 1, upTo(i + 1)], text })),
  };
}

/** The setting's lists, in which each encounter leads on to its number. */
function tablesOf(setting: Setting): Table[] {
  const kinds = setting.encounters.map(numbering);
  const numbered = (row: Row, i: number): Row =>
    kinds[i] ? { ...row, next: [...(row.next ?? []), { table: `setting.number-${kinds[i]}` }] } : row;
  return [
    ...settingTables(setting).map((table) =>
      table.id === "setting.encounters" ? { ...table, rows: table.rows.map(numbered) } : table,
    ),
    ...[...new Set(kinds)].map((kind) => numberTable(setting.name, kind)),
  ];
}

/** Keeps Foundry from making links of a user's words. Dice stay dice. */
function withInert(markup: string, tag: string, text = ""): string {
  const parts = tag === "strong" ? inertButDice(text) : inert(text);
  return markup.replace(element(tag, text).markup, () => element(tag, parts).markup);
}

const folderIdOf = (settingId: string): string => documentId("setting folder", settingId);

/** Throws an `InputError` if a table could not be rolled. */
export function tableDataOf({ id: settingId, setting }: Shelved): SettingTableData[] {
  const tables = new Map(tablesOf(setting).map((table) => [table.id, table]));
  checkTables(tables);
  return [...tables.values()].map((table, sort) => {
    const data = rollTableData(table, { tables, uuidOf: (id) => `RollTable.${settingTableId(settingId, id)}` });
    return {
      ...data,
      _id: settingTableId(settingId, table.id),
      folder: folderIdOf(settingId),
      sort,
      description: withInert(data.description, "p", table.description),
      results: data.results.map((result, i) => ({
        ...result,
        description: withInert(result.description, "strong", table.rows[i]?.text),
      })),
      flags: { tabledelve: { ...data.flags.tabledelve, setting: settingId } },
    };
  });
}

/** A duplicate has the same flags, but no link points at it. */
export const tablesOfSetting = (settingId: string): RollTable[] =>
  game.tables
    .filter((table) => table.id === settingTableId(settingId, ourFlags(table).id ?? ""))
    .sort((a, b) => a.sort - b.sort);

/** Creates or updates them, all or none. Answers how many rows it left alone because the GM had edited them. */
export function makeTables(shelved: Shelved): Promise<number> {
  return inTransaction(async (transaction) => {
    const folder = { _id: folderIdOf(shelved.id), name: shelved.setting.name, type: "RollTable" };
    // A setting has no journal to keep a ledger in. So all that its tables hold counts as ours, but for their folder.
    const ledger: Ledger = new Map(
      tablesOfSetting(shelved.id).map((table) => {
        const data = { ...table.toObject(), _id: table.id ?? "", folder: folder._id };
        const rows = table.results.map(({ id }) => id ?? "");
        return [data._id, entryFor("RollTable", data, rows)];
      }),
    );
    const documents = { Folder: [folder], RollTable: tableDataOf(shelved) };
    return (await commit(transaction, { documents, ledger })).length;
  });
}
