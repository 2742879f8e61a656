import { LEVEL_WAYS, type Feature } from "../../plan/feature";
import type { Space } from "../../plan/model";
import type { Content } from "../../text/html";
import { t } from "../../text/translate";
import type { Key } from "./key";
import { phrase } from "./prose";
import { unexploredNote } from "./routes";

export const joinsLevels = ({ kind }: Feature): boolean => LEVEL_WAYS.includes(kind) || kind === "landing";

/** A way to another level: where it comes out, or why it does not. */
export function describeWay(key: Key, { features }: Space, feature: Feature): Content {
  const { kind, way = "down", choked, lands } = feature;
  const place = key.linkBeyond(feature);
  if (kind === "landing") return phrase("key.ways.landing", { place: place ?? t("key.exits.unseen") });
  const byGallery = kind === "stairs" && way === "up" && features.some((other) => other.kind === "gallery");
  const words = { way: t(byGallery ? "key.ways.gallery" : `key.features.${kind}.${way}`), place };
  if (place) return phrase("key.ways.linked", words);
  if (feature.unexplored)
    return [
      phrase("key.ways.linked", { ...words, place: t("key.exits.unseen") }),
      " ",
      unexploredNote(key, feature.id),
    ];
  if (choked) return phrase(key.voiced("key.ways.choked"), words);
  return [phrase("key.ways.offMap", words), lands && [" ", t(`key.features.lands.${lands}`)]];
}
