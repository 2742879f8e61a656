// The controls of solo play's forms. Numbers stay text until the rules check them, so that every fault is named alike.
import { ATTRIBUTES, type Attribute } from "../../rulesets/solo/model";
import { dataOf } from "../../sync/fields";
import { InputError } from "../../text/input-error";
import { hasString, t } from "../../text/translate";
import { templatesIn } from "../ui/module";
import { reportFailure } from "../ui/notify";

export type Choice = readonly [value: string | number, label: string];
export type Typed = Record<string, unknown>;

export interface Field {
  /** A dotted path within the action. */
  name: string;
  label: string;
  kind: "text" | "number" | "select" | "check";
  /** How many quarters of a row it takes. */
  span: number;
  value?: string | number | boolean;
  placeholder?: string;
  options?: { value: string; label: string; selected: boolean }[];
  /** Choosing another fills the form afresh. */
  subject?: boolean;
}

/** The templates that other templates use. */
export const FIELD = templatesIn("solo")("field");
export const BUTTON = templatesIn("solo")("button");

/** A slip of the player's is shown in the window alone. Anything else is also a notification, in the string at `key`. */
export const failureIn = (key: string, error: unknown): string =>
  error instanceof InputError ? error.message : reportFailure(`soloPlay.failed.${key}`, error);

/** `key` names the label below "soloPlay.fields", and what a blank means below "soloPlay.blanks". */
function field(kind: Field["kind"], name: string, key: string, more: Partial<Field>): Field {
  const blank = `soloPlay.blanks.${key}`;
  return {
    kind,
    name,
    span: 2,
    label: t(`soloPlay.fields.${key}`),
    ...(hasString(blank) && { placeholder: t(blank) }),
    ...more,
  };
}

export const text = (name: string, key: string, value?: string, span = 2): Field =>
  field("text", name, key, { value, span });
export const number = (name: string, key: string, value?: number, span = 2): Field =>
  field("number", name, key, { value, span });
export const check = (name: string, key: string, value = false): Field => field("check", name, key, { value, span: 4 });

export function select(
  name: string,
  key: string,
  choices: readonly Choice[],
  chosen: string | number = "",
  span = 2,
): Field {
  const made = field("select", name, key, { span });
  const all: readonly Choice[] = made.placeholder ? [["", made.placeholder], ...choices] : choices;
  return {
    ...made,
    options: all.map(([value, label]) => ({ value: String(value), label, selected: value === chosen })),
  };
}

export const numbered = (entries: readonly { name: string }[]): Choice[] => entries.map(({ name }, i) => [i, name]);

export const attributeFields = (path: string, scores: Partial<Record<Attribute, number>> = {}): Field[] =>
  ATTRIBUTES.map((key) => ({ kind: "number", name: `${path}.${key}`, label: key, span: 1, value: scores[key] }));

/** What a form holds, nested by its fields' names. */
export function typedIn(form: HTMLElement): Typed {
  const controls = [...form.querySelectorAll<HTMLInputElement>("input[name], select[name]")];
  const values = controls.map(
    ({ name, type, checked, value }) => [name, type === "checkbox" ? checked : value] as const,
  );
  const { _id, ...typed } = dataOf("", values);
  return typed;
}

/** A group of fields, unless all were left blank. */
export const ifFilled = (group: unknown): unknown =>
  Object.values(group ?? {}).some((value) => String(value).trim()) ? group : undefined;
