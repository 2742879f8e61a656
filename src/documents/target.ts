import * as v from "valibot";
import type { Point } from "../plan/model";
import { InputError, quote } from "../text/input-error";
import type { SceneLayout } from "./layout";

export type Generation = 13 | 14;

/** The world that documents are made for. */
export interface Target {
  foundry: Generation;
  /** Top-level ids come from it, so that one seed can be created twice. */
  instance: string;
  /**
   * The centre of the hex in row 0 and column 0, in grid sizes, as a `HexagonalGrid` with odd rows or columns gives it.
   * Squares ignore it.
   */
  hexOrigin?: Point;
  /** Of a dungeon that a world holds already. `toDocuments` takes none, and goes by the option `oneScene`. */
  layout?: SceneLayout;
}

/** The command line gives text, so "13" is as good as 13. */
const GENERATION = v.pipe(
  v.picklist([13, 14, "13", "14"]),
  v.transform((value) => Number(value) as Generation),
);

/** Any further from the corner, and walls would leave the Scene's margin. */
const OFFSET = v.pipe(v.number(), v.minValue(-1), v.maxValue(1));

const FIELDS = {
  foundry: v.optional(GENERATION, 14),
  instance: v.optional(v.string()),
  hexOrigin: v.optional(v.strictTuple([OFFSET, OFFSET])),
};

// Valibot would take an array for an object.
const TARGET = v.pipe(
  v.custom((value) => !Array.isArray(value)),
  v.strictObject(FIELDS),
);

function errorFor({ path, input }: v.BaseIssue<unknown>): InputError {
  if (!path) return new InputError("object", { field: "target", value: quote(input) });
  const [{ key: field, value }] = path;
  if (field === "foundry" || field === "hexOrigin") return new InputError(field, { value: quote(value) });
  if (field === "instance") return new InputError("text", { field, value: quote(value) });
  return new InputError("field", { field: quote(field), known: Object.keys(FIELDS).join(", ") });
}

/** Fills in Foundry 14 and `defaultInstance`, and throws an `InputError` at the first field that is wrong. */
export function checkTarget(target: unknown, defaultInstance: string): Target {
  const result = v.safeParse(TARGET, target, { abortEarly: true });
  if (!result.success) throw errorFor(result.issues[0]);
  return { ...result.output, instance: result.output.instance ?? defaultInstance };
}

export const checkGeneration = (foundry: unknown): Generation => checkTarget({ foundry }, "").foundry;
