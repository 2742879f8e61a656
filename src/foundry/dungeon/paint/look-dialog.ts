import { lookOptionsOf } from "../../../edit/restyle";
import type { Dungeon, Options, OptionValue } from "../../../plan/model";
import type { OptionSpec } from "../../../rulesets/ruleset";
import { html, type Html } from "../../../text/html";
import { hasString, t } from "../../../text/translate";

function fieldFor(spec: OptionSpec, value: OptionValue = spec.initial): Html {
  const [strings, id] = [`options.${spec.key}`, foundry.utils.randomID()];
  const option = (choice: string): Html =>
    html`<option value="${choice}" ${choice === value && "selected"}>${t(`${strings}.choices.${choice}`)}</option>`;
  const control =
    spec.type === "choice"
      ? html`<select id="${id}" name="${spec.key}">
          ${spec.choices.map(option)}
        </select>`
      : html`<input id="${id}" type="checkbox" name="${spec.key}" ${value === true && "checked"} />`;
  return html`<div class="form-group">
    <label for="${id}">${t(`${strings}.label`)}</label>
    <div class="form-fields">${control}</div>
    ${hasString(`${strings}.hint`) && html`<p class="hint">${t(`${strings}.hint`)}</p>`}
  </div>`;
}

function looksIn(form: HTMLFormElement, specs: readonly OptionSpec[]): Options {
  const data = new FormData(form);
  return Object.fromEntries(
    specs.map(({ key, type }) => [key, type === "boolean" ? data.has(key) : String(data.get(key))]),
  );
}

/** The changes for `restyle`, or nothing if the GM closes the dialog. */
export async function askForLooks(dungeon: Dungeon): Promise<Options | undefined> {
  const specs = lookOptionsOf(dungeon);
  const answer: unknown = await foundry.applications.api.DialogV2.prompt({
    window: { title: t("look.title", { name: dungeon.name }), icon: "fa-solid fa-palette" },
    position: { width: 460 },
    content: html`${specs.map((spec) => fieldFor(spec, dungeon.options[spec.key]))}`.markup,
    ok: {
      label: "TABLEDELVE.look.apply",
      icon: "fa-solid fa-palette",
      callback: (_event: Event, { form }: HTMLButtonElement) => form && looksIn(form, specs),
    },
  });
  return (answer ?? undefined) as Options | undefined;
}
