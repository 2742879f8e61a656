// All that a world loads at its start. Buttons and menu entries appear in the order of these imports.
import "./ui/launchers.css";
import "./ui/window.css";
import "./chat/hooks";
import "./dungeon/explore-hooks";
import "./tables/hooks";
import "./tables/paste/hooks";
import "./dungeon/paint/hooks";
import "./solo/editor/hooks";
import "./solo/hooks";
import "./generator/own-tables/hooks";
import "./self-check/hooks";
import "./generator/hooks";
import "./dungeon/hooks";
import { api } from "./api";
import { MODULE_ID } from "./ui/module";

Hooks.once("init", () => {
  game.modules.get(MODULE_ID).api = api;
});
