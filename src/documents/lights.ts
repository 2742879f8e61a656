import { contains, distance, midpoint } from "../plan/geometry";
import {
  isRoom,
  spacesOf,
  type Dungeon,
  type Level,
  type Lighting,
  type OptionValue,
  type Point,
  type Space,
} from "../plan/model";
import { receives } from "./far-end";
import type { Frame } from "./frame";
import { documentId } from "./ids";
import { measuresIn } from "./key/measures";
import { lampsOver, sightIn } from "./lamps";

/** Dark enough for lights to show, and light enough for the GM to read the rest of the map. */
const GLOOM = 0.6;
const FIRE_COLOUR = "#ff9b4a";
/** What comes in by the entrance, or down a stair. In cells. */
const GLOW = { bright: 2, dim: 4, color: "#dfe8ff" };
/** Every player's machine redraws an animated light on each frame. */
const MAX_ANIMATED = 16;
/** How strongly a light colours the floor. An alarm must look like one. */
const [TINT, STRONG_TINT] = [0.2, 0.45];

const MOTIONS = {
  fire: { type: "torch", speed: 2, intensity: 2 },
  flicker: { type: "torch", speed: 8, intensity: 9 },
  pulse: { type: "pulse", speed: 3, intensity: 5 },
  beacon: { type: "siren", speed: 4, intensity: 5 },
} as const;

export interface LightData {
  _id: string;
  x: number;
  y: number;
  /** Stopped by walls, secret doors among them, and no source of vision: it shows nothing that a token cannot see. */
  walls: true;
  vision: false;
  config: {
    bright: number;
    dim: number;
    color: string;
    alpha: number;
    animation?: (typeof MOTIONS)[keyof typeof MOTIONS];
  };
}

export interface Environment {
  darknessLevel: number;
  globalLight: { enabled: boolean; bright: boolean };
}

/** A light, in cells. */
interface Source extends Pick<Lighting, "bright" | "dim" | "color"> {
  id: string;
  at: Point;
  motion?: keyof typeof MOTIONS;
}

/** Without the option, a plan either has lamps of its own or was made to be lit throughout. */
function modeOf({ options, levels }: Dungeon): OptionValue {
  return options.light ?? (levels.some(({ rooms }) => rooms.some(({ lighting }) => lighting)) ? "dark" : "all");
}

export function environmentOf(dungeon: Dungeon): Environment {
  const lit = modeOf(dungeon) === "all";
  return { darknessLevel: lit ? 0 : GLOOM, globalLight: { enabled: lit, bright: lit } };
}

function ownLights(space: Space, mode: OptionValue): Source[] {
  if (isRoom(space) && space.lighting) {
    const { lamps, bright, dim, color, animation } = space.lighting;
    return lamps.map((at, i) => ({ id: `${space.id} ${i}`, at, bright, dim, color, motion: animation }));
  }
  if (mode !== "inhabited" || !space.contents.includes("creatures")) return [];
  return lampsOver(space).map(({ at, reach }, i) => ({
    id: `${space.id} ${i}`,
    at,
    bright: Math.ceil(reach / 2),
    dim: reach,
    color: FIRE_COLOUR,
    motion: "fire",
  }));
}

/** A glow at the entrance and wherever tokens arrive, unless the place is bright already. */
function arrivalLights({ number, entrance }: Level, space: Space, own: readonly Source[]): Source[] {
  const places = [
    ...space.features.filter(receives).map(({ id, corners }) => ({ id, at: midpoint(corners[0], corners[2]) })),
    ...(contains(space.outline, entrance) ? [{ id: `entrance ${number}`, at: entrance }] : []),
  ];
  const glows: Source[] = [];
  for (const place of places) {
    const sees = sightIn(space);
    const isLit = [...own, ...glows].some(({ at, bright }) => distance(at, place.at) < bright && sees(at, place.at));
    if (!isLit) glows.push({ ...place, ...GLOW });
  }
  return glows;
}

/** The ids of the lights that may move. Each space has one before any has two, and a room keeps the flicker that it rolled. */
function animated(bySpace: readonly (readonly Source[])[]): Set<string> {
  const moving = bySpace.map((sources) => sources.filter(({ motion }) => motion));
  const firsts = moving.flatMap((sources) => sources.slice(0, 1));
  const ranked = [...firsts, ...moving.flatMap((sources) => sources.slice(1))];
  const chosen = [...ranked.slice(0, MAX_ANIMATED), ...firsts.filter(({ motion }) => motion !== "fire")];
  return new Set(chosen.map(({ id }) => id));
}

export function lightData(dungeon: Dungeon, level: Level, frame: Frame): LightData[] {
  const mode = modeOf(dungeon);
  const { perCell } = measuresIn(dungeon.options);
  // Unseen rooms count too, or opening a door could still a fire that the party has seen.
  const whole = dungeon.exploration?.levels[level.number - 1] ?? level;
  const lights = new Map(spacesOf(whole).map((space) => [space.id, ownLights(space, mode)]));
  const moving = animated([...lights.values()]);
  const sources = spacesOf(level).flatMap((space) => {
    const own = lights.get(space.id) ?? [];
    return mode === "all" ? own : [...own, ...arrivalLights(level, space, own)];
  });
  return sources.map((source) => {
    const { id, at, bright, dim, color, motion } = source;
    const [x, y] = frame.centre(at);
    return {
      _id: documentId("light", id),
      x,
      y,
      walls: true,
      vision: false,
      config: {
        bright: bright * perCell,
        dim: dim * perCell,
        color,
        alpha: motion === "pulse" || motion === "beacon" ? STRONG_TINT : TINT,
        ...(motion && moving.has(id) && { animation: { ...MOTIONS[motion] } }),
      },
    };
  });
}
