import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { folderOf, rollTableData, rollTableId } from "../src/documents/roll-table";
import { checkTables } from "../src/tables/check";
import type { Tables } from "../src/tables/model";
import { InputError } from "../src/text/input-error";
import { guideData, macroData, type PackDocument } from "./guide";
import { manifest } from "./manifest";

/** Foundry migrates a pack from this build, and fails on a stamp that is newer than itself. */
const STATS = { coreVersion: manifest.compatibility.minimum, systemId: null, systemVersion: null };

const uuidOf = (tableId: string): string =>
  `Compendium.${manifest.id}.${folderOf(tableId)}.RollTable.${rollTableId(tableId)}`;

/** For each type of pack, its name in the database and the field that holds its children. */
const LAYOUTS: Readonly<Record<string, { key: string; children?: string }>> = {
  RollTable: { key: "tables", children: "results" },
  JournalEntry: { key: "journal", children: "pages" },
  Macro: { key: "macros" },
};

/** fvtt-cli skips a document without a `_key`, and says nothing. */
function keyed(documents: readonly PackDocument[], pack: { name: string; type: string }): object[] {
  const { key, children: field } = LAYOUTS[pack.type] ?? {};
  const seen = new Set<string>();
  const stamp = (document: PackDocument, _key: string): object => {
    if (seen.has(document._id)) throw new InputError("repeatedId", { pack: pack.name, id: document._id });
    seen.add(document._id);
    return { ...document, _key, _stats: STATS };
  };
  return documents.map((document) => {
    const parent = stamp(document, `!${key}!${document._id}`);
    if (!field) return parent;
    const children = Reflect.get(document, field) as PackDocument[];
    return {
      ...parent,
      [field]: children.map((child) => stamp(child, `!${key}.${field}!${document._id}.${child._id}`)),
    };
  });
}

function contentsOf({ name, type }: { name: string; type: string }, tables: Tables): PackDocument[] {
  if (type === "Macro") return macroData();
  if (type === "JournalEntry") return [guideData({ tables, uuidOf })];
  const own = [...tables.values()].filter(({ id }) => folderOf(id) === name);
  return own.map((table) => rollTableData(table, { tables, uuidOf }));
}

async function compile(documents: readonly object[], folder: string): Promise<void> {
  const sources = await mkdtemp(join(tmpdir(), "tabledelve-pack-"));
  try {
    for (const [i, document] of documents.entries())
      await writeFile(join(sources, `${i}.json`), JSON.stringify(document));
    await compilePack(sources, folder);
  } finally {
    await rm(sources, { recursive: true, force: true });
  }
}

/** Compiles each compendium of the manifest into the module at `folder`. fvtt-cli checks nothing, so this does. */
export async function buildPacks(tables: Tables, folder: string): Promise<void> {
  checkTables(tables);
  const packs = manifest.packs.map((pack) => ({ path: pack.path, documents: keyed(contentsOf(pack, tables), pack) }));
  for (const { path, documents } of packs) await compile(documents, join(folder, path));
}
