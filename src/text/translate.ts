import english from "../../lang/en.json";

export type Values = Readonly<Record<string, string | number>>;
type Translator = (fullKey: string) => string;

const ROOT = "TABLEDELVE";

function flatten(tree: object, prefix: string): [string, string][] {
  return Object.entries(tree).flatMap(([key, value]: [string, string | object]): [string, string][] =>
    typeof value === "string" ? [[prefix + key, value]] : flatten(value, `${prefix}${key}.`),
  );
}

const ENGLISH = new Map(flatten(english, ""));

let translator: Translator = (fullKey) => {
  const text = ENGLISH.get(fullKey);
  if (text === undefined) throw new Error(`lang/en.json has no string "${fullKey}"`);
  return text;
};

/** Lets Foundry supply strings in the user's language. Placeholders are still filled here. */
export function useTranslator(next: Translator): void {
  translator = next;
}

/** The string at `key`, below the root of lang/en.json, as plain text with its {placeholders} filled. */
export function t(key: string, values?: Values): string {
  const text = translator(`${ROOT}.${key}`);
  return values ? text.replace(/\{(\w+)\}/g, (whole, name: string) => String(values[name] ?? whole)) : text;
}

/** Whether an optional string, such as a hint, exists. */
export function hasString(key: string): boolean {
  return ENGLISH.has(`${ROOT}.${key}`);
}
