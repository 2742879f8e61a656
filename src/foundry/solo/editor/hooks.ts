import "./editor.css";
import { features } from "../../api";
import { MODULE_ID } from "../../module";

Hooks.once("init", () => {
  /** Foundry wants a menu's class at once, and the editor is loaded on first use. */
  class Opener extends foundry.applications.api.ApplicationV2 {
    override async render(): Promise<this> {
      await (await features()).openSettingEditor();
      return this;
    }
  }

  game.settings.register(MODULE_ID, "soloSettings", {
    scope: "world",
    config: false,
    type: String,
    default: "",
    onChange: () => void Hooks.callAll("tabledelve.settingsChanged"),
  });
  game.settings.registerMenu(MODULE_ID, "settingEditor", {
    name: "TABLEDELVE.editor.title",
    label: "TABLEDELVE.editor.menu.label",
    hint: "TABLEDELVE.editor.menu.hint",
    icon: "fa-solid fa-earth-europe",
    type: Opener,
    restricted: true,
  });
});
