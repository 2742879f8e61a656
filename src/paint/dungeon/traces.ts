// What time and use leave in each kind of place. Every name is that of a picture in assets/wear.
import type { Prop } from "../../plan/feature";
import { isCave, type Space } from "../../plan/model";
import { FLOORS, kindOfFloor, type Floor } from "./fabrics";

export interface Traces {
  /** What gathers along the walls. */
  drift: string;
  /** Each is as likely as the next. */
  litter: readonly string[];
  damage: readonly string[];
  /** The shares of the floor that are damp, and of the corners that have a web. */
  damp: number;
  cobwebs: number;
  /** What the words read aloud name. */
  spoken: readonly string[];
}

type Habits = Pick<Traces, "drift" | "litter" | "damp" | "cobwebs">;

const USUAL: Habits = {
  drift: "dirt",
  litter: ["pebbles", "pebbles", "bones", "splinters"],
  damp: 0.25,
  cobwebs: 0.35,
};

const BY_THEME: Partial<Record<string, Habits>> = {
  tomb: { drift: "dust", litter: ["pebbles", "pebbles", "bones", "shards"], damp: 0.1, cobwebs: 0.6 },
  temple: { drift: "dirt", litter: ["pebbles", "pebbles", "petals", "wax", "shards"], damp: 0.15, cobwebs: 0.3 },
  stronghold: { drift: "dirt", litter: ["pebbles", "straw", "straw", "splinters"], damp: 0.2, cobwebs: 0.25 },
  mine: { drift: "dirt", litter: ["pebbles", "pebbles", "pebbles", "splinters"], damp: 0.3, cobwebs: 0.1 },
  cavern: { drift: "dirt", litter: ["pebbles", "pebbles", "pebbles", "bones"], damp: 0.35, cobwebs: 0.1 },
  sewer: {
    drift: "dirt",
    litter: ["pebbles", "rags", "bones", "shards", "splinters", "leaves"],
    damp: 0.6,
    cobwebs: 0.15,
  },
  sanctum: { drift: "dust", litter: ["papers", "papers", "wax", "wax", "sigil"], damp: 0, cobwebs: 0.3 },
};

const SPOKEN: Readonly<Record<string, RegExp>> = {
  puddle: /\b(puddles?|drips?|dripping|wet|flooded|seeps?|ankle-deep)\b/i,
  moss: /\b(moss|mossy|lichen|mould|slime)\b/i,
  soot: /\b(soot|ash|ashes|scorch\w*|cinders|charcoal)\b/i,
  blood: /\bblood(stain\w*|y)?\b/i,
  dust: /\b(dust|flour|chalk|salt)\b/i,
  straw: /\b(straw|hay|rushes|chaff)\b/i,
  bones: /\b(bones|jawbone|knucklebones)\b/i,
  shards: /\b(shards|potsherds|crockery)\b/i,
  splinters: /\b(splinters|shavings|kindling)\b/i,
  petals: /\b(petals|flowers|garlands?|wreaths?)\b/i,
  leaves: /\b(dead|dry|withered) leaves\b/i,
  wax: /\b(wax|candle (ends?|stubs?))\b/i,
  papers: /\b(papers|pages|parchments?)\b/i,
};
const DAMP = /\b(damp|water|cistern|sump|drips?|dripping|wet|flooded|moss|mould)\b/i;
const DRY: readonly Floor[] = ["sand", "ash", ...FLOORS.wooden];
const OVERHEAD = /(?<![^.])[^.]*\bon the (ceiling|roof)\b[^.]*/gi;
const WEBBED = /\b(cob)?webs?\b/i;
const WET_PROPS: readonly (Prop | undefined)[] = [
  "well",
  "pool",
  "pond",
  "fountain",
  "mushrooms",
  "roots",
  "stalagmite",
  "rimstone",
  "geyser",
  "toadstool",
  "channel",
  "outfall",
  "sluice",
];

/** What a prop leaves on the floor before it, and the share of them that do. */
// prettier-ignore
export const SHED: Partial<Record<Prop, [name: string, share: number]>> = {
  forge: ["soot", 1], hearth: ["soot", 1], oven: ["soot", 1], campfire: ["soot", 1], coal: ["soot", 1], anvil: ["soot", 1],
  brazier: ["soot", 0.5], cauldron: ["soot", 1], candles: ["wax", 0.5], altar: ["wax", 0.6], offerings: ["petals", 0.7],
  mat: ["straw", 0.4], stall: ["straw", 1], cell: ["straw", 0.7], dummy: ["straw", 0.8], straw: ["straw", 1],
  desk: ["papers", 0.6], books: ["papers", 0.4], logs: ["splinters", 0.8], workbench: ["splinters", 0.7], urn: ["shards", 0.15],
  well: ["puddle", 1], trough: ["puddle", 0.6], vat: ["puddle", 0.4], rubble: ["pebbles", 1], boulder: ["pebbles", 1],
  ore: ["pebbles", 1], statue: ["pebbles", 0.3], nest: ["bones", 1], niches: ["bones", 0.4],
  column: ["puddle", 0.3], ledge: ["pebbles", 0.6], rimstone: ["puddle", 1], geyser: ["puddle", 0.6], toadstool: ["moss", 0.6],
  sluice: ["puddle", 1], refuse: ["shards", 0.6], shanty: ["straw", 0.6], alembic: ["shards", 0.3], telescope: ["papers", 0.6],
  embers: ["soot", 1], vines: ["leaves", 0.4], wreck: ["splinters", 1],
};

export function tracesIn(space: Space, theme: string, floor: Floor): Traces {
  const { stock, features, fate } = space;
  const habits = BY_THEME[isCave(space) ? "cavern" : theme] ?? USUAL;
  const words = `${stock?.title ?? ""}. ${stock?.readAloud ?? ""}`;
  const isWet = DAMP.test(words) || features.some(({ prop }) => WET_PROPS.includes(prop));
  // Fire leaves no damp or webs, and a flood hides puddles.
  const [isBurnt, isFlooded] = [fate?.kind === "burnt", fate?.kind === "flooded"];
  const underfoot = stock?.readAloud?.replace(OVERHEAD, "") ?? "";
  const spoken = Object.keys(SPOKEN).filter((name) => SPOKEN[name]?.test(underfoot));
  return {
    ...habits,
    damage: kindOfFloor(floor) === "paved" ? ["crack", "crack", "crack", "pothole", "dirt"] : ["dirt"],
    damp: isBurnt || isFlooded ? 0 : isWet ? 0.6 : DRY.includes(floor) ? 0 : habits.damp,
    cobwebs: WEBBED.test(words) ? 1 : isBurnt ? 0 : habits.cobwebs,
    spoken: isFlooded ? spoken.filter((name) => name !== "puddle") : spoken,
  };
}
