// What every created dungeon answers to: its scene menu, its key's pages, its doors and stairs, and being left half made.
import "./dungeon.css";
import { WALL_DOOR_TYPES } from "../../documents/constants";
import { MODULE_ID, ourFlags } from "../../documents/flags";
import { droppedUuid } from "../ui/dom";
import { menuEntry, sceneAt } from "../ui/launchers";
import { isActiveGM, onTakingOver } from "../ui/module";
import { exitsThrough, exitsUnder, isExplored, waitingExits } from "./waiting";

const SCENE_MENU = [
  { action: "restyle", label: "TABLEDELVE.sceneMenu.restyle", icon: "fa-palette" },
  { action: "export", label: "TABLEDELVE.sceneMenu.export", icon: "fa-file-export" },
  { action: "delete", label: "TABLEDELVE.delete.title", icon: "fa-dungeon" },
];

/** Kept, so that a page is not shown for a moment without its buttons. */
let addButtons: typeof import("./page-buttons").addButtons | undefined;

function isUnfinished(journal: JournalEntry): boolean {
  const { instance, pending, creating } = ourFlags(journal);
  return instance !== undefined && Boolean(pending || creating);
}

async function follow(scene: Scene | null, exits: () => string[]): Promise<void> {
  if (!isExplored(scene) || !isActiveGM()) return;
  for (const exit of exits()) await (await import("./party")).followParty(scene, exit);
}

Hooks.once("init", () => {
  const words = "TABLEDELVE.exploring.setting";
  game.settings.register(MODULE_ID, "exploreCards", {
    name: `${words}.name`,
    hint: `${words}.hint`,
    scope: "world",
    config: true,
    type: String,
    choices: { gm: `${words}.gm`, players: `${words}.players`, everyone: `${words}.everyone` },
    default: "gm",
  });
  CONFIG.queries["tabledelve.change"] = async (data) => (await import("./dispatch")).answerEdit(data);
});

Hooks.once("ready", async () => {
  if (game.user.isGM && game.journal.some(isUnfinished)) await (await import("./delete")).askAboutHalfMade();
});

onTakingOver(async () => {
  if (!isActiveGM()) return;
  if (game.journal.some(isUnfinished) || game.scenes.some((scene) => waitingExits(scene).length > 0)) {
    await (await import("./party")).catchUp();
  }
});

Hooks.on("getSceneContextOptions", (_directory: unknown, entries: object[]) => {
  for (const { action, label, icon } of SCENE_MENU) {
    const visible = (row: HTMLElement): boolean => {
      const { instance, role } = ourFlags(sceneAt(row));
      // An overland map has one look.
      return game.user.isGM && instance !== undefined && (action !== "restyle" || role !== "overland");
    };
    const choose = async (row: HTMLElement): Promise<void> => {
      const scene = sceneAt(row);
      if (scene) await (await import("./buttons")).pressButton(scene, { tabledelve: action });
    };
    entries.push(menuEntry({ label, icon, visible, choose }));
  }
});

Hooks.on("renderJournalEntryPageSheet", async (sheet, element) => {
  const page = sheet.document as JournalEntryPage;
  // Whatever is put into the page's editor would be saved as the GM's typing, and a drop there makes a link.
  if ("isView" in sheet && !sheet.isView) return;
  if (!game.user.isGM || ourFlags(page.parent).instance === undefined) {
    // Pages from release 0.1.0 have their buttons stored in them.
    for (const button of element.querySelectorAll("button[data-tabledelve]")) button.remove();
    return;
  }
  element.ondragover = (event) => event.preventDefault();
  element.ondrop = async (event) => {
    const uuid = droppedUuid(event);
    if (!uuid) return;
    event.preventDefault();
    await (await import("./buttons")).dropOnPage(page, uuid);
  };
  addButtons ??= (await import("./page-buttons")).addButtons;
  addButtons(page, element);
});

Hooks.on("updateWall", async (wall, changed, options) => {
  if (!("ds" in changed) || MODULE_ID in options || !isActiveGM()) return;
  const isSecret = wall.door === WALL_DOOR_TYPES.SECRET && ourFlags(wall).doorway;
  await Promise.all([
    follow(wall.parent, () => exitsThrough(wall)),
    isSecret && import("./party").then(({ moveTwinDoor }) => moveTwinDoor(wall)),
  ]);
});

Hooks.on("updateToken", async (token, changed) => {
  if ("x" in changed || "y" in changed) await follow(token.parent, () => exitsUnder(token));
});
