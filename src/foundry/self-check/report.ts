// The self-check as plain text, fit to post in public.
import { MODULE_ID } from "../../documents/flags";
import { say } from "./check";
import type { Result } from "./run";

/** What code cannot tell. */
export const eyeChecks = (): string[] =>
  ["drawings", "picture", "stairs", "cost", "drop"].map((key) => say(`eye.${key}`));

export function tallyOf(results: readonly Result[]): string {
  const count = (wanted: Result["state"]): number => results.filter(({ state }) => state === wanted).length;
  return say("tally", { passed: count("passed"), failed: count("failed"), skipped: count("skipped") });
}

/** An error from Foundry or from another module may name a user, the world or the server. */
function withoutPrivate(detail: string): string {
  const users = game.users.contents.flatMap(({ id, name }) => [id, name]);
  const words = [...users, game.world.id, game.world.title, location.host, location.hostname]
    .flatMap((word) => word || [])
    .sort((a, b) => b.length - a.length)
    .map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  const pattern = new RegExp(`\\w+://\\S+|(?<![\\p{L}\\p{N}])(?:${words.join("|")})(?![\\p{L}\\p{N}])`, "gu");
  return detail.replace(pattern, say("private"));
}

export function reportOf(results: readonly Result[]): string {
  const header = say("header", {
    version: game.modules.get(MODULE_ID).version,
    foundry: game.version,
    system: `${game.system.id} ${game.system.version}`,
    modules: game.modules.filter(({ id, active }) => active && id !== MODULE_ID).length,
    language: game.i18n.lang,
    browser: navigator.userAgent,
  });
  const lines = results.map(({ name, state, detail }) => {
    const told = state === "failed" ? withoutPrivate(detail) : detail;
    return `[${say(`states.${state}`)}] ${name}. ${told}`;
  });
  const eye = [`${say("eye.title")}:`, ...eyeChecks().map((text) => `[ ] ${text}`)];
  return [header, tallyOf(results), lines.join("\n"), eye.join("\n")].join("\n\n");
}
