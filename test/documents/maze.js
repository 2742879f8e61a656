import { expect } from "vitest";
import { documentId } from "../../src/documents/ids";
import { wallsOf } from "../../src/plan/walls";
import { endsOf, faultsOf } from "./sound";

/** As `expectSound`, where a one-way wall may lie on its door, and pillars and what is behind a cap have no wall ink. */
export function expectSoundMaze(scene, level) {
  const pillars = wallsOf(level).flatMap(({ id, obstacle }) => (obstacle ? documentId("wall", id) : []));
  const caps = scene.walls
    .filter(({ flags }) => flags?.tabledelve.cap)
    .flatMap(endsOf)
    .map(String);
  const bare = scene.walls.filter(
    (wall) => pillars.includes(wall._id) || endsOf(wall).some((end) => caps.includes(String(end))),
  );
  const excused = bare.map(({ c }) => `no ink ${c}`);
  const faults = faultsOf({ ...scene, walls: scene.walls.filter(({ dir }) => !dir) });
  expect(
    faults.filter((fault) => !excused.includes(fault)),
    scene.name,
  ).toEqual([]);
}
