import { fromUuidSync } from "./database.js";

/**
 * What a region's teleport does between scenes: it makes a new token in the far region, whoever stands there, and
 * deletes the old one. Foundry picks a cell at random. This always picks the first, which is the worst that can happen.
 */
export async function teleport(token, region) {
  const { system } = region.behaviors.find(({ type }) => type === "teleportToken");
  const { parent: scene, shapes } = fromUuidSync(system.destination ?? system.destinations[0]);
  const [x, y] = [0, 1].map((axis) => Math.min(...shapes[0].points.filter((_, i) => i % 2 === axis)));
  await scene.createEmbeddedDocuments("Token", [{ ...token.toObject(), x, y }]);
  await token.delete();
}
