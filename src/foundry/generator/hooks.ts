import "./generator.css";
import "./preview.css";
import { api } from "../api";
import { addSidebarButton } from "../ui/launchers";
import { MODULE_ID } from "../ui/module";

Hooks.once("init", () => {
  game.settings.register(MODULE_ID, "lastOptions", { scope: "client", config: false, type: String, default: "" });
});

Hooks.on("renderSceneDirectory", (_directory, element) => {
  const launcher = { label: "TABLEDELVE.generator.title", icon: "fa-dungeon", open: api.open };
  addSidebarButton(element, "tabledelve-open", launcher);
});
