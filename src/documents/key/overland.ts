import { regionsOf, tractsOf, type Tract } from "../../plan/country";
import type { Dungeon } from "../../plan/model";
import type { Content } from "../../text/html";
import { t } from "../../text/translate";
import { sceneId } from "../ids";
import { originSection } from "./overview";
import { element, inert, link, phrase, section, table } from "./prose";
import { entryLine } from "./stock";

const headings = (...keys: string[]): string[] => keys.map((key) => t(`overland.key.${key}`));
const listed = (tracts: readonly Tract[]): string => tracts.map(({ number }) => number).join(", ");

function regionTable(tracts: readonly Tract[]): Content {
  const rows = regionsOf(tracts).map(({ title = "", land: { region, rank } }) => [
    element("strong", inert(title)),
    String(rank),
    listed(tracts.filter(({ land }) => land.region === region)),
  ]);
  return table(headings("region", "rank", "squares"), rows);
}

function placeTable(tracts: readonly Tract[]): Content {
  const rows = tracts.flatMap(({ number, title = "", land }) =>
    land.places.map((place) => [String(number), t(`overland.places.${place.kind}`), entryLine(place), inert(title)]),
  );
  return table(headings("square", "kind", "feature", "region"), rows) || element("p", t("overland.key.none"));
}

/** An overland map's key: its regions and roads, and what stands on its squares. */
export function overlandPages(dungeon: Dungeon, instance: string): { id: string; name: string; body: Content }[] {
  const tracts = dungeon.levels.flatMap(tractsOf);
  const roads = listed(tracts.filter(({ land }) => land.road));
  const overview = [
    element("p", phrase("overland.key.lead", { map: link(`Scene.${sceneId(instance, 1)}`, t("key.overview.map")) })),
    section(t("overland.key.regions"), [regionTable(tracts), element("p", t("overland.key.ranks"))]),
    section(t("overland.key.roads"), roads && element("p", t("overland.key.road", { squares: roads }))),
    originSection(dungeon),
  ];
  return [
    { id: "overview", name: t("key.overview.title"), body: overview },
    { id: "features", name: t("overland.key.features"), body: placeTable(tracts) },
  ];
}
