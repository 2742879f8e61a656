import type { Feature } from "../../plan/feature";
import { boxOf, midpoint } from "../../plan/geometry";
import { isRoom, type Space } from "../../plan/model";
import type { Content } from "../../text/html";
import { sentence } from "../../text/sentence";
import { t } from "../../text/translate";
import { partOf } from "./compass";
import { element, inert } from "./prose";

/** Furniture, a tram or waste: what a table gave a name. */
export const isNamed = ({ name }: Feature): boolean => name !== undefined;

function effectsOf({ cover, blocks, difficult }: Feature): string {
  const effects = [
    t(`key.fixtures.cover.${cover ?? "none"}`),
    blocks && t(`key.fixtures.blocks.${blocks}`),
    difficult && t("key.fixtures.difficult"),
  ];
  return sentence(effects.filter(Boolean).join(", "));
}

function placesOf({ outline }: Space, alike: readonly Feature[]): string {
  const parts = alike.map(({ corners }) => partOf(boxOf(outline), midpoint(corners[0], corners[2])));
  return [...new Set(parts)].join(", ");
}

/** A line for each sort of thing in a room: how many, where, and what it does in a fight. */
export function fixtureLines(space: Space): Content[] {
  const named = space.features.filter(isNamed);
  const firsts = named.filter((feature) => named.find(({ name }) => name === feature.name) === feature);
  return firsts.map((feature) => {
    const { kind, name = "", text } = feature;
    const alike = named.filter((other) => other.name === name);
    const count = alike.length;
    const where = kind === "waste" ? t("key.fixtures.throughout") : placesOf(space, alike);
    return [
      element("strong", inert(count > 1 ? t("key.fixtures.several", { name, count }) : name)),
      ` (${where}). `,
      text && [inert(sentence(text)), " "],
      kind === "tram" ? t("key.fixtures.tram") : element("em", effectsOf(feature)),
    ];
  });
}

/** What holds for a whole room: its elevation, its footing, its light and its own rules. */
export function conditionLines(space: Space): Content[] {
  if (!isRoom(space)) return [];
  const { elevation = 0, crawl, difficult, lighting, notes = [] } = space;
  const line = (label: string, ...sentences: (string | undefined)[]): Content => [
    element("strong", t(`key.conditions.${label}`), ":"),
    sentences.map((words) => words && [" ", inert(sentence(words))]),
  ];
  return [
    lighting && line("light", lighting.name, lighting.text),
    elevation !== 0 &&
      line("elevation", t(`key.conditions.${elevation < 0 ? "below" : "above"}`, { steps: Math.abs(elevation) })),
    (crawl || difficult) && line("movement", t(`key.conditions.${crawl ? "crawl" : "difficult"}`)),
    notes.length > 0 && line("rules", ...notes),
  ].filter(Boolean);
}
