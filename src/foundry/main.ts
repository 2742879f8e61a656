import "./styles/generator.css";
import "./styles/preview.css";
import "./styles/journal.css";
import "./chat/hooks";
import "./explore/hooks";
import "./library/hooks";
import "./paste/hooks";
import "./paint/hooks";
import "./solo/editor/hooks";
import "./solo/hooks";
import "./sources/hooks";
import { api, features } from "./api";
import { menuEntry, sceneAt } from "./menu";
import { isActiveGM, MODULE_ID, ourFlags } from "./module";

const SECRET_DOOR = 2;

Hooks.once("init", () => {
  game.settings.register(MODULE_ID, "lastOptions", { scope: "client", config: false, type: String, default: "" });
  game.modules.get(MODULE_ID).api = api;
});

Hooks.on("renderSceneDirectory", (_directory, element) => {
  if (!game.user.isGM || element.querySelector(".tabledelve-open")) return;
  const button = document.createElement("button");
  button.type = "button";
  button.className = "tabledelve-open";
  button.innerHTML = '<i class="fa-solid fa-dungeon" aria-hidden="true"></i>';
  button.append(game.i18n.localize("TABLEDELVE.generator.title"));
  button.addEventListener("click", async () => (await features()).openGenerator());
  (element.querySelector(".header-actions") ?? element).append(button);
});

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
