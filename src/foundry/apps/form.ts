// The generator's fields: what the templates show, and keeping them in step with a draft.
import { RULESETS } from "../../rulesets/registry";
import { checkRequest, DEFAULT_ROOMS, MAX_ROOMS, rulesetNamed } from "../../rulesets/request";
import { hasString, t } from "../../text/translate";
import { reasonOf } from "../notify";
import { optionsFor, type Draft } from "./draft";
import { partOf } from "./preview";

const SIZES = { small: 8, medium: DEFAULT_ROOMS, large: 50 };
const OPTION = "options.";

export type Field = HTMLInputElement | HTMLSelectElement;

export function formContext(draft: Draft): object {
  return {
    maxRooms: MAX_ROOMS,
    rulesets: RULESETS.map(({ id }) => ({ id, label: t(`rulesets.${id}.label`) })),
    sizes: Object.entries(SIZES).map(([size, rooms]) => ({ rooms, label: t(`generator.sizes.${size}`) })),
    options: rulesetNamed(draft.ruleset).options.map((spec) => ({
      key: spec.key,
      label: t(`options.${spec.key}.label`),
      hint: hasString(`options.${spec.key}.hint`) && t(`options.${spec.key}.hint`),
      choices:
        spec.type === "choice" &&
        spec.choices.map((value) => ({ value, label: t(`options.${spec.key}.choices.${value}`) })),
    })),
  };
}

/** The draft after the GM changed `field`. */
export function edited(draft: Draft, field: Field): Draft {
  const { name, value } = field;
  if (name === "ruleset") return { ...draft, ruleset: value, options: optionsFor(value, draft.options) };
  if (name === "size") return { ...draft, rooms: value };
  if (!name.startsWith(OPTION)) return { ...draft, [name]: value };
  const choice = field.type === "checkbox" && "checked" in field ? field.checked : value;
  return { ...draft, options: { ...draft.options, [name.slice(OPTION.length)]: choice } };
}

/** Shows `draft` in the fields without replacing them, so that focus and caret stay. */
export function fill(form: HTMLElement, draft: Draft): void {
  const { options, name, seed, ruleset, rooms } = draft;
  const values = new Map<string, unknown>([
    ...Object.entries({ name, seed, ruleset, rooms, size: rooms.trim() }),
    ...Object.entries(options).map(([key, value]) => [OPTION + key, value] as const),
  ]);
  for (const field of form.querySelectorAll<HTMLInputElement>("input[name], select[name]")) {
    const value = values.get(field.name);
    if (value === undefined) continue;
    if (field.type === "checkbox") field.checked = value === true;
    else if (field.type === "radio") field.checked = value === field.value;
    else if (field.value !== value) field.value = String(value);
  }
}

/** Says what is wrong with the room count, the only field that can be wrong. Answers whether it is right. */
export function checkRooms(form: HTMLElement, { ruleset, rooms }: Draft): boolean {
  let message = "";
  try {
    checkRequest({ ruleset, rooms });
  } catch (error) {
    message = reasonOf(error);
  }
  partOf(form, ".tabledelve-rooms-error").textContent = message;
  partOf(form, "[name=rooms]").ariaInvalid = String(message !== "");
  return !message;
}
