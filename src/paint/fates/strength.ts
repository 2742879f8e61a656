// How strong a fate is on each floor. Only what is seen has a say, so it tells nothing of an unseen room.
import { project } from "../../plan/boundary";
import type { Point, Segment, Space } from "../../plan/model";
import type { FateKind } from "../../plan/stock";
import { addTo } from "../../util/lists";
import type { Site } from "../sites";

const [IN_HEART, ELSEWHERE] = [0.85, 0.6];
/** What it loses for each cell beyond a doorway. */
const FALL = 0.15;

const ownStrength = ({ id, fate }: Space, kind: FateKind): number =>
  fate?.kind !== kind ? 0 : fate.heart === id ? IN_HEART : ELSEWHERE;

/** For each site that a fate reaches, its strength at any point. It runs a little way out of every doorway. */
export function strengthsOf(sites: readonly Site[], kind: FateKind): Map<Site, (at: Point) => number> {
  const springs = new Map<Site, { strength: number; mouth?: Segment }[]>();
  for (const source of sites) {
    const strength = source.space ? ownStrength(source.space, kind) : 0;
    if (!strength) continue;
    addTo(springs, source, { strength });
    for (const { mouth, site } of source.joins) {
      const reached = new Set([site]);
      for (const next of reached) {
        addTo(springs, next, { strength, mouth });
        for (const join of next.joins) {
          const isNear = join.mouth.some((end) => project(end, mouth).away < strength / FALL);
          if (isNear && join.site !== source) reached.add(join.site);
        }
      }
    }
  }
  return new Map(
    [...springs].map(([site, all]) => {
      const own = all.find(({ mouth }) => !mouth)?.strength ?? 0;
      const stronger = all.filter(({ strength }) => strength > own);
      // A doorway between two spaces that share a fate does not dip, however long it is.
      const least = site.space
        ? own
        : Math.min(...site.joins.map(({ site: { space } }) => (space ? ownStrength(space, kind) : 0)));
      const strengthAt = (at: Point): number => {
        let most = site.joins.length > 1 ? least : own;
        for (const { strength, mouth } of stronger)
          most = Math.max(most, strength - (mouth ? FALL * project(at, mouth).away : 0));
        return most;
      };
      return [site, strengthAt];
    }),
  );
}
