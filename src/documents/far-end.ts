import type { Feature } from "../plan/feature";
import { spacesOf, type Dungeon } from "../plan/model";
import type { WayEnd } from "../plan/stack/ends";

/** Where a way between levels comes out. */
export function farEndOf({ levels }: Dungeon, { link }: Feature): WayEnd | undefined {
  const level = link && levels.find(({ number }) => number === link.level);
  if (!level) return undefined;
  for (const space of spacesOf(level)) {
    const feature = space.features.find(({ id }) => id === link?.feature);
    if (feature) return { level, space, feature };
  }
  return undefined;
}

/** Whether tokens come in by it from another level. A chute only takes them away. */
export const receives = ({ kind, link }: Feature): boolean => link !== undefined && kind !== "chute";
