// All that a world loads at its start. Buttons and menu entries appear in the order of these imports.
import "./styles/launchers.css";
import "./styles/window.css";
import "./chat/hooks";
import "./explore/hooks";
import "./library/hooks";
import "./paste/hooks";
import "./paint/hooks";
import "./solo/editor/hooks";
import "./solo/hooks";
import "./sources/hooks";
import "./self-check/hooks";
import "./apps/hooks";
import "./dungeon-hooks";
import { api } from "./api";
import { MODULE_ID } from "./module";

Hooks.once("init", () => {
  game.modules.get(MODULE_ID).api = api;
});
