import * as v from "valibot";
import * as f from "./fields.js";
import { lightConfig } from "./placeables.js";

export const DEFAULT_LEVEL = "defaultLevel0000";

const DISPLAY_MODES = [0, 10, 20, 30, 40, 50];

/** The fields that a Token shares with an Actor's prototype. */
export const tokenLook = (generation) => ({
  name: f.string(),
  displayName: f.choice(DISPLAY_MODES, 0),
  actorLink: f.boolean(),
  width: f.positive(1),
  height: f.positive(1),
  ...(generation >= 14 && { depth: f.number(1, 0) }),
  texture: f.texture(generation, { src: "icons/svg/mystery-man.svg", threshold: 0.75 }),
  lockRotation: f.boolean(),
  rotation: f.number(0, 0, 360),
  alpha: f.alpha(1),
  disposition: f.choice([-2, -1, 0, 1], -1),
  displayBars: f.choice(DISPLAY_MODES, 0),
  bar1: f.group({ attribute: f.nonBlank(null) }),
  bar2: f.group({ attribute: f.nonBlank(null) }),
  light: lightConfig,
  sight: f.group({
    enabled: f.boolean(),
    range: f.orNull(f.number(0, 0)),
    angle: f.number(360, 0, 360),
    visionMode: f.nonBlank("basic"),
    color: f.colour(null),
    attenuation: f.alpha(0.1),
    brightness: f.number(0, -1, 1),
    saturation: f.number(0, -1, 1),
    contrast: f.number(0, -1, 1),
  }),
  detectionModes: generation >= 14 ? f.group({}) : f.unmodelled,
  occludable: f.group({ radius: f.number(0, 0) }),
  ring: f.group({
    enabled: f.boolean(),
    colors: f.group({ ring: f.colour(null), background: f.colour(null) }),
    effects: f.integer(1, 0),
    subject: f.group({ scale: f.number(1, 0.5), texture: f.image() }),
  }),
  turnMarker: f.group({
    mode: f.choice([0, 1, 2], 1),
    animation: f.nonBlank(null),
    src: f.image(),
    disposition: f.boolean(),
  }),
  movementAction: f.nonBlank(null),
  flags: f.flags,
});

export const Token = (generation) =>
  v.strictObject({
    ...tokenLook(generation),
    ...(generation >= 14 && { level: f.id(DEFAULT_LEVEL) }),
    _id: f.id(null),
    actorId: f.id(null),
    delta: v.nullish(v.looseObject({}), null),
    shape: f.choice([0, 1, 2, 3, 4, 5], 4),
    x: f.integer(0),
    y: f.integer(0),
    elevation: f.number(0),
    sort: f.integer(0),
    locked: f.boolean(),
    hidden: f.boolean(),
    _movementHistory: f.unmodelled,
    _regions: f.list(f.id()),
  });
