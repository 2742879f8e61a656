// Choices of tables that are saved in the world under a name.
import * as v from "valibot";
import { MODULE_ID } from "../../../documents/flags";
import { SOURCE_SLOTS } from "../../../tables/source";
import { InputError } from "../../../text/input-error";
import { t } from "../../../text/translate";
import type { OwnTables } from "./bindings";

export interface Theme extends OwnTables {
  name: string;
}

const BINDING = v.object({
  slot: v.picklist(SOURCE_SLOTS),
  level: v.optional(v.number()),
  uuid: v.string(),
  name: v.string(),
  number: v.optional(v.string()),
});
const THEMES = v.pipe(
  v.string(),
  v.parseJson(),
  v.array(v.object({ name: v.string(), bindings: v.array(BINDING), tokens: v.boolean() })),
);

/** Nothing if they are damaged, or from a newer release. */
function storedThemes(): Theme[] | undefined {
  const read = v.safeParse(THEMES, game.settings.get(MODULE_ID, "themes") || "[]");
  return read.success ? read.output : undefined;
}

export const savedThemes = (): Theme[] => storedThemes() ?? [];

/** Why there are none to choose from, if they cannot be read. */
export const themeWarnings = (): string[] => (storedThemes() ? [] : [t("errors.sources.themesDamaged")]);

/** Throws rather than have unreadable themes written over. */
function others(name: string): Theme[] {
  const themes = storedThemes();
  if (!themes) throw new InputError("sources.themesDamaged");
  return themes.filter((theme) => theme.name !== name);
}

async function store(themes: readonly Theme[]): Promise<void> {
  await game.settings.set(MODULE_ID, "themes", JSON.stringify(themes.toSorted((a, b) => a.name.localeCompare(b.name))));
}

/** Takes the place of any theme of that name. */
export async function saveTheme(theme: Theme): Promise<void> {
  if (!theme.name) throw new InputError("sources.themeName");
  if (!theme.bindings.length) throw new InputError("sources.themeEmpty");
  await store([...others(theme.name), theme]);
}

export const deleteTheme = (name: string): Promise<void> => store(others(name));
