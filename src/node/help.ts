import { RULESETS } from "../rulesets/registry";
import { DEFAULT_ROOMS, MAX_LEVELS, MAX_ROOMS } from "../rulesets/request";
import type { OptionSpec } from "../rulesets/ruleset";
import { hasString, t } from "../text/translate";
import type { ValueFlag } from "./arguments";

const COLUMN = 28;

const line = (syntax: string, meaning: string): string => `  ${syntax.padEnd(COLUMN)}  ${meaning}`;

function optionLine(spec: OptionSpec): string {
  if (spec.type === "text") return line(`${spec.key}=TEXT`, t(`options.${spec.key}.label`));
  const choices = new Set([spec.initial, ...(spec.type === "boolean" ? [true, false] : spec.choices)]);
  const hint = `options.${spec.key}.hint`;
  const named = (): string => [...choices].map((choice) => t(`options.${spec.key}.choices.${choice}`)).join(" | ");
  const label = t(`options.${spec.key}.label`);
  const meaning = hasString(hint) ? t(hint) : spec.type === "choice" ? `${label}: ${named()}` : label;
  return line(`${spec.key}=${[...choices].join("|")}`, meaning);
}

export function helpText(): string {
  const values: Record<ValueFlag | "help" | "version", string> = {
    ruleset: RULESETS.map(({ id }) => id).join("|"),
    out: "DIR",
    seed: "TEXT",
    name: "TEXT",
    rooms: "N",
    levels: "N",
    foundry: "13|14",
    option: "KEY=VALUE",
    export: "LIST",
    help: "",
    version: "",
  };
  const flags = Object.entries(values).map(([flag, value]) =>
    line(
      `--${flag} ${value}`,
      t(`cli.flags.${flag}`, { maxRooms: MAX_ROOMS, maxLevels: MAX_LEVELS, defaultRooms: DEFAULT_ROOMS }),
    ),
  );
  const options = RULESETS.map(({ id, options }) => [t("cli.options", { ruleset: id }), ...options.map(optionLine)]);
  return [[t("cli.usage")], flags, ...options, [t("cli.importUsage")]].map((lines) => lines.join("\n")).join("\n\n");
}
