import type { Feature } from "../../plan/feature";
import { boxOf, distance, midpoint } from "../../plan/geometry";
import type { Space } from "../../plan/model";
import type { Content } from "../../text/html";
import { sentence } from "../../text/sentence";
import { t } from "../../text/translate";
import { bearing, compass, partOf } from "./compass";
import { fixtureLines, isNamed } from "./fixtures";
import type { Key } from "./key";
import { bullets, inert } from "./prose";
import { describeWay, joinsLevels } from "./ways";

/** Steps, slopes and ladders all change the floor's height by this much, on the same map. A gallery is as high. */
const RISE_IN_FEET = 10;

function describeFeature(key: Key, space: Space, feature: Feature): Content {
  if (joinsLevels(feature)) return describeWay(key, space, feature);
  const { kind, corners, way = "down", below } = feature;
  const values = {
    rise: key.measures.feet(RISE_IN_FEET),
    towards: compass(bearing(corners[0], corners[1])),
    wide: key.measures.span(Math.round(distance(corners[0], corners[3]))),
    deep: key.measures.span(Math.round(distance(corners[0], corners[1]))),
  };
  const sloped = kind === "steps" || kind === "slope" || kind === "ladder";
  const words = t(key.voiced(sloped ? `key.features.${kind}.${way}` : `key.features.${kind}`), values);
  // The rest of that row is a rule for digging.
  const sight = below?.split(". ")[0];
  return [words, sight && [" ", inert(t("key.features.below", { below: sentence(sight) }))]];
}

/** Only a prop that has walls is worth a line: what is read aloud tells of the rest. */
function obstacleLines({ outline, features }: Space): string[] {
  return features.flatMap(({ kind, prop, blocks, corners }) => {
    if (kind !== "prop" || !prop || !blocks) return [];
    const where = partOf(boxOf(outline), midpoint(corners[0], corners[2]));
    return [t("key.props.line", { name: t(`key.props.${prop}`), where, effect: t(`key.fixtures.blocks.${blocks}`) })];
  });
}

/** All that stands in a space. A hall's pillars share a line. */
export function featureList(key: Key, space: Space): Content {
  const count = space.features.filter(({ kind }) => kind === "pillar").length;
  const single = space.features
    .filter((feature) => !isNamed(feature) && !feature.prop)
    .filter(({ kind }) => kind !== "pillar" && (kind !== "trap" || !space.stock?.trap));
  return bullets([
    ...(count ? [t(`key.features.pillar.${count > 1 ? "many" : "one"}`, { count })] : []),
    ...obstacleLines(space),
    ...single.map((feature) => describeFeature(key, space, feature)),
    ...fixtureLines(space),
  ]);
}
