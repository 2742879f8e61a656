// "Import these tables", in our compendia's windows and context menus.
import { features } from "../api";
import { addButton } from "../ui/launchers";
import { menuEntry } from "../ui/menu";
import { MODULE_ID } from "../ui/module";

const LABEL = "TABLEDELVE.import.title";

/** The name of a pack such as "tabledelve.d100", if it holds our tables and this user may import them. */
function importable(packId = ""): string | undefined {
  const [owner, name] = packId.split(".");
  const ours = owner === MODULE_ID && game.packs.get(packId)?.documentName === "RollTable";
  return ours && game.user.isGM ? name : undefined;
}

async function ask(packId?: string): Promise<void> {
  const name = importable(packId);
  if (name) await (await features()).askToImport(name);
}

Hooks.on("renderCompendium", (compendium, element) => {
  const packId = (compendium as { collection?: { collection?: string } }).collection?.collection;
  // A locked compendium's header has no row of buttons.
  const place = element.querySelector(".directory-footer") ?? element.querySelector(".window-content");
  if (!place || !importable(packId)) return;
  addButton(place, "tabledelve-import", { label: LABEL, icon: "fa-file-import", open: () => ask(packId) });
});

Hooks.on("getCompendiumContextOptions", (_directory: unknown, entries: object[]) => {
  entries.push(
    menuEntry({
      label: LABEL,
      icon: "fa-file-import",
      visible: ({ dataset }) => importable(dataset.pack) !== undefined,
      choose: ({ dataset }) => ask(dataset.pack),
    }),
  );
});
