/* global canvas, game */
// How regions take tokens to other scenes and Levels.
import { DialogV2 } from "../apps/dialog.js";
import { refuse } from "../core/strict.js";
import { escapeHTML } from "../core/utils.js";
import { fromUuidSync } from "./database.js";

/** The view goes with a token that its own user takes to another Level. */
async function displace(token, level, position) {
  const { parent: scene } = token;
  const wasViewed = scene.isView && canvas.level.id === token.level;
  await token.move({ level: level.id, elevation: level.elevation.bottom, ...position, action: "displace" });
  if (wasViewed) await scene.view({ level: level.id });
  return token;
}

/**
 * Between scenes it makes a new token in the region, whoever stands there, and deletes the old one. Foundry picks a
 * cell at random. This always picks the first, which is the worst that can happen.
 */
export async function teleportInto({ parent: scene, shapes, elevation: range, _source: { levels = [] } }, token) {
  const [x, y] = [0, 1].map((axis) => Math.min(...shapes[0].points.filter((_, i) => i % 2 === axis)));
  if (scene === token.parent) {
    if (levels.length !== 1) refuse("a teleport within a scene is modelled only to a region on one Level");
    // The token keeps as much of its elevation as the region allows, which stops short of its top.
    const elevation = Math.max(range.bottom ?? -Infinity, Math.min(token.elevation, (range.top ?? Infinity) - 1));
    return displace(token, scene.levels.get(levels[0]), { x, y, elevation });
  }
  const [made] = await scene.createEmbeddedDocuments("Token", [{ ...token.toObject(), x, y }]);
  await token.delete();
  return made;
}

/** What a region's teleport does, once the user has agreed. */
export function teleport(token, region) {
  const { system } = region.behaviors.find(({ type }) => type === "teleportToken");
  return teleportInto(fromUuidSync(system.destination ?? system.destinations[0]), token);
}

/** `changeLevel` asks the user who has moved a token into its region. The token keeps its place on the map. */
export async function askForLevel(token, region) {
  if (!region.behaviors.some(({ type, disabled }) => type === "changeLevel" && !disabled)) return;
  const others = token.parent.levels.filter(({ id }) => id !== token.level && region.levels.includes(id));
  if (!others.length || !token.testUserPermission(game.user, "OWNER")) return;
  const chosen = await DialogV2.wait({
    window: { title: "Change Level" },
    content: `<p>Where does ${escapeHTML(token.name)} go?</p>`,
    buttons: [...others.map(({ id, name }) => ({ action: id, label: name })), { action: "stay", label: "Stay" }],
  });
  const level = others.find(({ id }) => id === chosen);
  if (level && token.regions.has(region)) await displace(token, level);
}
