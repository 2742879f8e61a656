// What the window offers for a ruleset, in this world.
import type { Options } from "../../plan/model";
import { rulesetNamed } from "../../rulesets/request";
import type { OptionSpec } from "../../rulesets/ruleset";
import type { Setting } from "../../rulesets/solo/model";
import { isBuiltIn, settingsInWorld } from "../solo/editor/store";

export function fieldsFor(id: string): Record<"rooms" | "levels" | "explore" | "own", boolean> {
  const ruleset = rulesetNamed(id);
  const counted = ruleset.counted !== false;
  return { rooms: counted, levels: ruleset.counted !== false || !ruleset.flat, explore: counted, own: counted };
}

/** The ruleset's own options, with the world's settings among the choices of `setting`. */
export const specsFor = (ruleset: string): OptionSpec[] =>
  rulesetNamed(ruleset).options.map((spec) =>
    spec.key === "setting" && spec.type === "choice"
      ? { ...spec, choices: settingsInWorld().map(({ id }) => id) }
      : spec,
  );

/** The world's own setting that `options` name, if they name one. */
export const customSetting = ({ setting }: Options): Setting | undefined =>
  typeof setting === "string" && !isBuiltIn(setting)
    ? settingsInWorld().find(({ id }) => id === setting)?.setting
    : undefined;
