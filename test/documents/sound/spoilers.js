// What would tell players more than their tokens can see.
import { between, distance, inRing, meet, normalOf, shifted } from "./geometry.js";

const SECRET_DOOR = 2;
const REGION_LAYER_ONLY = 0;

/** Whether a door stands at the back of a recess of one cell, which is not just the shape of the space before it. */
function isInNiche({ wallAtlas, cell, floors }, { ends }) {
  const normal = normalOf(ends);
  const along = [normal[1], -normal[0]];
  const reach = distance(...ends) / 2 + cell / 4;
  const wallsBetween = (a, b) => wallAtlas.at(b).filter((wall) => meet(wall.ends, [a, b]));
  const besides = (point) => [reach, -reach].map((by) => wallsBetween(point, shifted(point, along, by)));
  return [cell, -cell].some((side) => {
    const [within, before] = [0.5, 1.5].map((depth) => shifted(between(ends, 0.5), normal, depth * side));
    const isRecess = besides(within).every((walls) => walls.some(({ isSolid }) => isSolid));
    const isOpen = ![wallsBetween(within, before), ...besides(before)].flat().length;
    return isRecess && isOpen && !floors.some(({ line }) => inRing(line, within) && inRing(line, before));
  });
}

export function spoilerFaults(survey) {
  const { scene, walls, shown, atlasOf } = survey;
  const { drawings, notes, regions, tokenVision } = scene;
  const symbols = atlasOf(shown("door", 3));
  const secrets = walls.filter(({ data }) => data.door === SECRET_DOOR);
  const traps = regions.filter(({ behaviors }) => behaviors.some(({ type }) => type === "pauseGame"));
  return [
    ...(tokenVision ? [] : ["no token vision"]),
    ...drawings.filter(({ text, hidden }) => text && !hidden).map(({ text }) => `text on show: ${text}`),
    ...drawings.filter((drawing) => drawing.interface).map(({ _id }) => `drawing above the fog: ${_id}`),
    ...traps.filter(({ visibility }) => visibility !== REGION_LAYER_ONLY).map(({ name }) => `trap on show: ${name}`),
    ...notes.filter(({ entryId }) => !entryId).map(({ text }) => `public note: ${text}`),
    ...secrets
      .filter(({ ends }) => symbols.at(between(ends, 0.5)).length)
      .map(({ ends }) => `secret door on show: ${ends}`),
    ...secrets
      .filter((door) => !survey.isPainted && isInNiche(survey, door))
      .map(({ ends }) => `secret door in a niche: ${ends}`),
  ];
}
