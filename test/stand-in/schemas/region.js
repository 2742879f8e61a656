import * as v from "valibot";
import * as f from "./fields.js";

function shapes(generation) {
  const shape = (type, entries) => v.strictObject({ type: v.literal(type), hole: f.boolean(), ...entries });
  const at = { x: f.number(), y: f.number(), ...(generation >= 14 && { gridBased: f.boolean() }) };
  const anchor = generation >= 14 && { anchorX: f.number(0), anchorY: f.number(0) };
  const origin = generation >= 14 && { origin: v.optional(v.null()) };
  return v.variant("type", [
    shape("rectangle", { ...at, ...anchor, width: f.positive(), height: f.positive(), rotation: f.number(0) }),
    shape("circle", { ...at, radius: f.positive() }),
    shape("ellipse", { ...at, radiusX: f.positive(), radiusY: f.positive(), rotation: f.number(0) }),
    shape("polygon", { points: v.pipe(v.array(f.number()), v.minLength(6)), ...origin }),
  ]);
}

export function RegionBehavior(generation) {
  const behavior = (type, system) =>
    v.strictObject({
      _id: f.id(null),
      name: f.string(),
      type: v.literal(type),
      system: f.group(system),
      disabled: f.boolean(),
      flags: f.flags,
      _stats: f.stats,
    });
  const target =
    generation >= 14
      ? {
          destinations: f.list(f.uuid),
          placement: f.choice(["random", "center", "relative"], "random"),
          snap: f.boolean(true),
          revealed: f.boolean(),
          dialog: v.optional(v.unknown()),
          transition: v.optional(v.unknown()),
        }
      : { destination: v.nullish(f.uuid, null) };
  return v.variant("type", [
    behavior("teleportToken", { ...target, choice: f.boolean() }),
    behavior("modifyMovementCost", { difficulties: v.optional(v.record(v.string(), f.number(null, 0, 5)), {}) }),
    ...(generation >= 14 ? [behavior("changeLevel", { movementActions: f.list(f.nonBlank()) })] : []),
    behavior("pauseGame", { once: f.boolean() }),
  ]);
}

export const Region = (generation) =>
  v.strictObject({
    _id: f.id(null),
    name: f.nonBlank(),
    color: f.colour("#2833cc"),
    shapes: f.list(shapes(generation)),
    elevation: f.group({
      bottom: f.number(null),
      top: f.number(null),
      ...(generation >= 14 && { topInclusive: f.boolean() }),
    }),
    behaviors: f.list(RegionBehavior(generation)),
    visibility: generation >= 14 ? f.choice([0, 1, 2, 3, 4], 4) : f.choice([0, 1, 2], 0),
    locked: f.boolean(),
    flags: f.flags,
    ...(generation >= 14 && {
      levels: f.list(f.id()),
      restriction: f.group({ enabled: f.boolean(), type: f.nonBlank("move"), priority: f.integer(0) }),
      attachment: f.group({ token: f.id(null) }),
      highlightMode: f.nonBlank("shapes"),
      displayMeasurements: f.boolean(),
      hidden: f.boolean(),
      ownership: f.ownership(),
      _shapeConstraints: v.nullish(v.unknown(), null),
    }),
  });
