import type { Dungeon, Level, Options } from "../plan/model";
import { changeWhole } from "../plan/seen";
import { InputError, quote } from "../text/input-error";
import { LOOKS } from "../rulesets/options";
import { checkOption, checkRecord, rulesetNamed } from "../rulesets/request";
import type { OptionSpec } from "../rulesets/ruleset";

/** The options of a dungeon's ruleset that change no wall and no roll. */
export function lookOptionsOf({ ruleset }: Dungeon): OptionSpec[] {
  return rulesetNamed(ruleset).options.filter(({ key }) => LOOKS.some((look) => look.key === key));
}

/** The dungeon without the paths of its uploaded pictures. */
export function unpainted(dungeon: Dungeon): Dungeon {
  const bare = ({ painting, ...level }: Level): Level => level;
  return changeWhole(dungeon, (whole) => ({ ...whole, levels: whole.levels.map(bare) }));
}

/** The same dungeon with other values for some of `lookOptionsOf`. It forgets the pictures that no longer suit it. */
export function restyle(dungeon: Dungeon, changes: Options): Dungeon {
  const specs = lookOptionsOf(dungeon);
  const options = { ...dungeon.options };
  for (const [key, value] of Object.entries(checkRecord("changes", changes))) {
    const spec = specs.find((known) => known.key === key);
    if (!spec) throw new InputError("restyle", { key: quote(key), known: specs.map(({ key }) => key).join(", ") });
    options[key] = checkOption(spec, value);
  }
  const restyled = { ...dungeon, options };
  return options.painted && options.style === dungeon.options.style ? restyled : unpainted(restyled);
}
