import { MODULE_ID } from "../../module";

Hooks.once("init", () => {
  game.settings.register(MODULE_ID, "soloSettings", { scope: "world", config: false, type: String, default: "" });
});
