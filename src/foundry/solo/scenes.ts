// A campaign's Scenes: the overland map, and each level of each site that has been entered.
import { overlandPlan, sitePlan, squareOfCell } from "../../campaign/maps";
import type { Campaign } from "../../campaign/model";
import { difference, type Change, type DocumentData } from "../../documents/difference";
import { documentId, journalId, sceneId } from "../../documents/ids";
import { sceneData } from "../../documents/scene";
import type { Dungeon } from "../../plan/model";
import { equal } from "../../util/equal";
import { MODULE_ID, ourFlags } from "../ui/module";
import { targetFor } from "../world/target";

/** Sites have ids from 0. */
export const OVERLAND = -1;
const SORT_STEP = 100_000;
const SORTS_A_SITE = 100;

export const folderOf = (id: string): string => documentId(id, "folder", "Scene");
export const mapId = (id: string, site: number, level: number): string => sceneId(`${id}/${site}`, level);

export const planOf = (campaign: Campaign, site: number): Dungeon | undefined =>
  site === OVERLAND ? overlandPlan(campaign) : sitePlan(campaign, site);

/** The map that the party is on, and its square there. */
export const whereabouts = ({ delve, at }: Campaign): { site: number; level: number; square: number } =>
  delve ?? { site: OVERLAND, level: 1, square: at };

/** A duplicate has our flags but another id. */
export function mapsOf(id: string): Scene[] {
  return game.scenes.filter((scene) => {
    const { solo, site = OVERLAND, level = 1 } = ourFlags(scene);
    return solo === id && scene.id === mapId(id, site, level);
  });
}

function scenesOf(id: string, campaign: Campaign | undefined, site: number): DocumentData[] {
  const plan = campaign && planOf(campaign, site);
  if (!plan) return [];
  const journal = journalId(id);
  return plan.levels.map((level) => {
    // The compass and the log know a room by its square.
    const rooms = level.rooms.map((room) => ({ ...room, number: squareOfCell(plan, room.centre) ?? room.number }));
    const scene = sceneData(plan, site === OVERLAND ? level : { ...level, rooms }, targetFor(plan, `${id}/${site}`));
    return {
      ...scene,
      journal,
      folder: folderOf(id),
      sort: ((site - OVERLAND) * SORTS_A_SITE + level.number) * SORT_STEP,
      drawings: scene.drawings.map((drawing) => ({ ...drawing, author: game.user.id })),
      // The log stands in for a key.
      notes: [],
      // A teleport would take the token downstairs without the party.
      regions: [],
      flags: { [MODULE_ID]: { ...ourFlags(scene), instance: undefined, solo: id, site } },
    };
  });
}

/** What redraws the maps. The one that the party is on is made again if it was deleted. */
export function mapChanges(id: string, before: Campaign | undefined, after: Campaign): Change[] {
  const here = whereabouts(after);
  const current = mapId(id, here.site, here.level);
  const lost = !game.scenes.has(current);
  const all = new Set([...(before?.sites ?? []), ...after.sites].map((site) => site.id));
  const touched = [...all].filter(
    (site) => (lost && site === here.site) || !equal(before?.sites[site], after.sites[site]),
  );
  const drawn = (campaign?: Campaign): DocumentData[] =>
    [OVERLAND, ...touched].flatMap((site) => scenesOf(id, campaign, site));
  const kept = drawn(before).filter(({ _id }) => !lost || _id !== current);
  const changes = difference({ Scene: kept }, { Scene: drawn(after) });
  const folder = { _id: folderOf(id), name: after.name, type: "Scene", sorting: "m" };
  const grows = changes.some((change) => change.place.type === "Scene" && !change.before);
  return grows ? [...difference({}, { Folder: [folder] }), ...changes] : changes;
}
