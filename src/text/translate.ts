import english from "../../lang/en.json";

export type Values = Readonly<Record<string, string | number>>;
/** Gives nothing for a string that it leaves in English. */
type Translator = (fullKey: string) => string | undefined;

const ROOT = "TABLEDELVE";

function flatten(tree: object, prefix: string): [string, string][] {
  return Object.entries(tree).flatMap(([key, value]: [string, string | object]): [string, string][] =>
    typeof value === "string" ? [[prefix + key, value]] : flatten(value, `${prefix}${key}.`),
  );
}

const ENGLISH = new Map(flatten(english[ROOT], ""));

let translator: Translator | undefined;

function textOf(key: string): string {
  const text = translator?.(`${ROOT}.${key}`) ?? ENGLISH.get(key);
  if (text === undefined) throw new Error(`lang/en.json has no string "${ROOT}.${key}"`);
  return text;
}

/** Strings that have been asked for, by key. */
const templates = new Map<string, readonly string[]>();

/** Lets Foundry supply strings in the user's language. Placeholders are still filled here. */
export function useTranslator(next: Translator): void {
  translator = next;
  templates.clear();
}

/** The string at `key`, cut so that the names of its {placeholders} are at the odd places. */
export function templateOf(key: string): readonly string[] {
  let parts = templates.get(key);
  if (!parts) templates.set(key, (parts = textOf(key).split(/\{(\w+)\}/)));
  return parts;
}

/** The string at `key`, below the root of lang/en.json, as plain text with its {placeholders} filled. */
export function t(key: string, values?: Values): string {
  const parts = templateOf(key);
  let text = parts[0] as string;
  for (let i = 1; i < parts.length; i += 2) {
    const name = parts[i] as string;
    text += `${values?.[name] ?? `{${name}}`}${parts[i + 1]}`;
  }
  return text;
}

/** Whether an optional string, such as a hint, exists. */
export function hasString(key: string): boolean {
  return ENGLISH.has(key);
}
