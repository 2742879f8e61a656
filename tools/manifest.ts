import source from "../module.json";
import { TABLE_PACKS } from "../src/documents/compendia";

/** Its rows would spoil rooms for a player. */
const FOR_GM_ALONE = "stocking";

const tablePacks = TABLE_PACKS.map(({ name, label }) => ({
  name,
  label,
  path: `packs/${name}`,
  type: "RollTable",
  ownership: { PLAYER: name === FOR_GM_ALONE ? "NONE" : "OBSERVER", ASSISTANT: "OWNER" },
}));

/** What Foundry is given: module.json, with a compendium for each folder of tables in packs/. */
export const manifest = {
  ...source,
  packs: [...tablePacks, ...source.packs],
  packFolders: source.packFolders.map((folder) => ({
    ...folder,
    packs: [...folder.packs, ...tablePacks.map(({ name }) => name)],
  })),
};
