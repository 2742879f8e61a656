// An upgrade to Foundry 14 rewrites tiles and regions, which must not pass for the GM's edits.
import { fieldsOf } from "./fields";
import type { StoredData } from "./world";

type Tile = StoredData & Record<"x" | "y" | "width" | "height", number>;

interface Behavior {
  type: string;
  system: { destinations?: string[]; choice?: boolean };
}

type Region = StoredData & { shapes: { type: string; points?: number[]; hole: boolean }[]; behaviors: Behavior[] };

/** The settings that a teleport gains. With any other value, the GM has been at it since. */
const TELEPORT = {
  placement: "random",
  snap: true,
  revealed: false,
  "dialog.revealed": null,
  "dialog.unrevealed": null,
  "transition.type": null,
};

function behaviorOn13(behavior: Behavior): object {
  const { destinations = [], choice } = behavior.system;
  const fields = fieldsOf(behavior.system);
  const isPlain = Object.entries(TELEPORT).every(([path, value]) => (fields.get(path) ?? value) === value);
  return destinations.length === 1 && isPlain
    ? { ...behavior, system: { destination: destinations[0], choice } }
    : behavior;
}

/** A polygon gains an `origin`. A hash depends on the order of its other keys, which is as we sent them or as Foundry lists them. */
function regionsOn13(region: Region): StoredData[] {
  const behaviors = region.behaviors.map(behaviorOn13);
  return [
    region.shapes.map(({ type, points, hole }) => ({ type, points, hole })),
    region.shapes.map(({ type, points, hole }) => ({ type, hole, points })),
  ].map((shapes) => ({ ...region, shapes, behaviors }));
}

/** Its `x` and `y` move from its top left corner to its centre. */
const tileOn13 = (tile: Tile): StoredData => ({ ...tile, x: tile.x - tile.width / 2, y: tile.y - tile.height / 2 });

/** What a document of Foundry 14 may have been on 13, if an upgrade changes any field that we set. */
export function formsOn13(stored: StoredData): StoredData[] {
  if (!("levels" in stored)) return [];
  if ("occlusion" in stored) return [tileOn13(stored as Tile)];
  return stored.shapes && stored.behaviors ? regionsOn13(stored as Region) : [];
}
