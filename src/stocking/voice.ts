import { hasString } from "../text/translate";

/** The key of a theme's own wording of a string, at `themes.<theme>.<key>`, or else the key that all themes share. */
export function voiced(theme: string | undefined, key: string): string {
  const own = `themes.${theme}.${key}`;
  return theme && hasString(own) ? own : key;
}
