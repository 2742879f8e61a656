// What every created dungeon answers to: its scene menu, its key's buttons, its secret doors and being left half made.
import "./journal.css";
import { features } from "../api";
import { menuEntry, sceneAt } from "../ui/menu";
import { isAbandonedBy, isActiveGM, MODULE_ID, ourFlags } from "../ui/module";

const SECRET_DOOR = 2;

Hooks.on("getSceneContextOptions", (_directory: unknown, entries: object[]) => {
  const visible = (row: HTMLElement): boolean => game.user.isGM && ourFlags(sceneAt(row)).instance !== undefined;
  const choose = async (row: HTMLElement): Promise<void> => {
    const scene = sceneAt(row);
    if (scene) await (await features()).askToDelete(scene);
  };
  entries.push(menuEntry({ label: "TABLEDELVE.delete.title", icon: "fa-dungeon", visible, choose }));
});

Hooks.on("renderJournalEntryPageSheet", (sheet, element) => {
  const journal = (sheet.document as JournalEntryPage).parent;
  for (const button of element.querySelectorAll<HTMLElement>("button[data-tabledelve]")) {
    // A button in the page's editor is text being edited.
    if (button.closest("prose-mirror")) continue;
    if (!journal || !game.user.isGM) {
      button.remove();
      continue;
    }
    button.onclick = async (event) => {
      event.preventDefault();
      // A double click must not undo two steps.
      if (event.detail > 1) return;
      const { pressButton, askToDelete, rollToChat } = await features();
      if (button.dataset.tabledelve === "delete") await askToDelete(journal);
      else if (button.dataset.tabledelve === "roll") await rollToChat(button.dataset.table ?? "");
      else await pressButton(journal, button.dataset);
    };
  }
});

Hooks.on("updateWall", async (wall, changed, options) => {
  if (!("ds" in changed) || MODULE_ID in options || wall.door !== SECRET_DOOR || !ourFlags(wall).doorway) return;
  if (isActiveGM()) await (await features()).moveTwinDoor(wall);
});

Hooks.once("ready", async () => {
  for (const journal of game.user.isGM ? game.journal.contents : []) {
    const { creating } = ourFlags(journal);
    if (creating && isAbandonedBy(creating)) await (await features()).askAboutHalfMade(journal);
  }
});
