import "./editor.css";
import { features } from "../../api";
import { addSettingsButton } from "../../ui/launchers";
import { MODULE_ID } from "../../ui/module";

Hooks.once("init", () => {
  game.settings.register(MODULE_ID, "soloSettings", {
    scope: "world",
    config: false,
    type: String,
    default: "",
    onChange: () => void Hooks.callAll("tabledelve.settingsChanged"),
  });
  addSettingsButton("settingEditor", "TABLEDELVE.editor", {
    icon: "fa-earth-europe",
    open: async () => (await features()).openSettingEditor(),
  });
});
