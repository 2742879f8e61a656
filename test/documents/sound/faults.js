import { fieldFaults } from "./fields.js";
import { floorFaults } from "./floors.js";
import { spoilerFaults } from "./spoilers.js";
import { roleOf, surveyOf } from "./survey.js";
import { walkFaults } from "./walk.js";
import { wallFaults } from "./walls.js";

/** All that keeps a Scene's data from being ready to play, each as "kind: where". It needs nothing but that data. */
export function faultsOf(scene, { foundry = scene.levels ? 14 : 13 } = {}) {
  const faults = fieldFaults(scene, foundry);
  if (roleOf(scene) === "overland") return faults;
  const survey = surveyOf(scene);
  return faults.concat([wallFaults, floorFaults, walkFaults, spoilerFaults].flatMap((check) => check(survey)));
}
