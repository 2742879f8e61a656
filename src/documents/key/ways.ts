import { LEVEL_WAYS, type Feature } from "../../plan/feature";
import type { Space } from "../../plan/model";
import type { Content } from "../../text/html";
import { t } from "../../text/translate";
import type { Key } from "./key";
import { phrase } from "./prose";
import { unexploredNote } from "./routes";

export const joinsLevels = ({ kind }: Feature): boolean => LEVEL_WAYS.includes(kind) || kind === "landing";

/** `features` are those of the way's space. */
export function wayName(features: readonly Feature[], { kind, way = "down" }: Feature): string {
  const byGallery = kind === "stairs" && way === "up" && features.some((other) => other.kind === "gallery");
  return t(byGallery ? "key.ways.gallery" : `key.features.${kind}.${way}`);
}

/** A way to another level: where it comes out, or why it does not. */
export function describeWay(key: Key, { features }: Space, feature: Feature): Content {
  const { kind, choked, lands } = feature;
  const place = key.linkBeyond(feature);
  if (kind === "landing") return phrase("key.ways.landing", { place: place ?? t("key.exits.unseen") });
  const words = { way: wayName(features, feature), place };
  if (place) return phrase("key.ways.linked", words);
  if (feature.unexplored)
    return [phrase("key.ways.linked", { ...words, place: t("key.exits.unseen") }), " ", unexploredNote(feature.id)];
  if (choked) return phrase(key.voiced("key.ways.choked"), words);
  return [phrase("key.ways.offMap", words), lands && [" ", t(`key.features.lands.${lands}`)]];
}
