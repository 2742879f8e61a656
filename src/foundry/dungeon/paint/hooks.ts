// The scene menu's entries for a dungeon's look and its exports.
import "./paint.css";
import { features } from "../../api";
import { menuEntry, sceneAt } from "../../ui/menu";
import { ourFlags } from "../../ui/module";

const ICONS = { restyle: "fa-palette", export: "fa-file-export" };

Hooks.on("getSceneContextOptions", (_directory: unknown, entries: object[]) => {
  for (const [action, icon] of Object.entries(ICONS)) {
    const visible = (row: HTMLElement): boolean => {
      const { instance, solo, role } = ourFlags(sceneAt(row));
      // An overland map has one look.
      return game.user.isGM && instance !== undefined && !solo && (action === "export" || role !== "overland");
    };
    const choose = async (row: HTMLElement): Promise<void> => {
      const scene = sceneAt(row);
      if (scene) await (await features()).pressButton(scene, { tabledelve: action });
    };
    entries.push(menuEntry({ label: `TABLEDELVE.sceneMenu.${action}`, icon, visible, choose }));
  }
});
