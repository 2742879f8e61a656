import "./solo.css";
import "./play.css";
import "./report.css";
import { api, features } from "../api";
import { addSidebarButton } from "../ui/launchers";
import { ourFlags } from "../ui/module";

const OPEN = 1;

/** A move is played by the GM who made it, or else by the first GM. */
function isOurs(scene: Scene | null, userId: string): scene is Scene {
  if (!scene || !ourFlags(scene).solo) return false;
  return game.user.id === (game.users.get(userId)?.isGM ? userId : game.users.activeGM?.id);
}

Hooks.on("renderSceneDirectory", (_directory, element) => {
  const launcher = { label: "TABLEDELVE.soloPlay.title", icon: "fa-compass", open: api.solo };
  addSidebarButton(element, "tabledelve-open-solo", launcher);
});

Hooks.on("updateToken", async (token, changed, _options, userId) => {
  const scene = token.parent;
  if (!("x" in changed || "y" in changed) || ourFlags(token).role !== "party" || !isOurs(scene, userId)) return;
  await (await features()).followToken(scene);
});

Hooks.on("updateWall", async (wall, changed, _options, userId) => {
  const [scene, { role, doorway }] = [wall.parent, ourFlags(wall)];
  if (changed.ds !== OPEN || role !== "unexplored" || !doorway || !isOurs(scene, userId)) return;
  await (await features()).followDoor(scene, doorway);
});
