import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import manifest from "../../module.json";
import { folderOf, rollTableData, rollTableId, type RollTableData } from "../documents/roll-table";
import { checkTables } from "../tables/check";
import type { Tables } from "../tables/model";
import { InputError } from "../text/input-error";

/** Holds the tables of any folder that has no compendium of its own, since it is the one that borrows them. */
const FIRST_PACK = "d100";

/** Foundry migrates a pack from this build, and fails on a stamp that is newer than itself. */
const STATS = { coreVersion: manifest.compatibility.minimum, systemId: null, systemVersion: null };

function packOf(tableId: string): string {
  return manifest.packs.find(({ name }) => name === folderOf(tableId))?.name ?? FIRST_PACK;
}

const uuidOf = (tableId: string): string =>
  `Compendium.${manifest.id}.${packOf(tableId)}.RollTable.${rollTableId(tableId)}`;

/** fvtt-cli skips a document without a `_key`, and says nothing. */
function stored(table: RollTableData): object {
  const results = table.results.map((result) => ({
    ...result,
    _key: `!tables.results!${table._id}.${result._id}`,
    _stats: STATS,
  }));
  return { ...table, results, _key: `!tables!${table._id}`, _stats: STATS };
}

function checkIds(pack: string, tables: readonly RollTableData[]): void {
  const ids = tables.flatMap((table) => [table, ...table.results].map(({ _id }) => _id));
  const repeated = ids.find((id, i) => ids.indexOf(id) !== i);
  if (repeated) throw new InputError("repeatedId", { pack, id: repeated });
}

async function compile(tables: readonly RollTableData[], folder: string): Promise<void> {
  const sources = await mkdtemp(join(tmpdir(), "tabledelve-pack-"));
  try {
    for (const [i, table] of tables.entries())
      await writeFile(join(sources, `${i}.json`), JSON.stringify(stored(table)));
    await compilePack(sources, folder);
  } finally {
    await rm(sources, { recursive: true, force: true });
  }
}

/** Compiles each compendium of module.json into the module at `folder`. fvtt-cli checks nothing, so this does. */
export async function buildPacks(tables: Tables, folder: string): Promise<void> {
  checkTables(tables);
  for (const { name, path } of manifest.packs) {
    const own = [...tables.values()].filter(({ id }) => packOf(id) === name);
    const documents = own.map((table) => rollTableData(table, { tables, uuidOf }));
    checkIds(name, documents);
    await compile(documents, join(folder, path));
  }
}
