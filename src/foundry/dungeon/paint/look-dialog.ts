import { lookOptionsOf } from "../../../edit/restyle";
import type { Dungeon, Options, OptionValue } from "../../../plan/model";
import type { OptionSpec } from "../../../rulesets/ruleset";
import { html, type Html } from "../../../text/html";
import { hasString, t } from "../../../text/translate";
import { prompt } from "../../ui/dialogs";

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

/** The changes for `restyle`, or nothing if the GM closes the dialog. */
export function askForLooks(dungeon: Dungeon): Promise<Options | undefined> {
  const specs = lookOptionsOf(dungeon);
  return prompt(t("look.title", { name: dungeon.name }), "fa-palette", {
    content: specs.map((spec) => fieldFor(spec, dungeon.options[spec.key])),
    label: "TABLEDELVE.look.apply",
    read: (data) =>
      Object.fromEntries(
        specs.map(({ key, type }) => [key, type === "boolean" ? data.has(key) : String(data.get(key))]),
      ),
  });
}
