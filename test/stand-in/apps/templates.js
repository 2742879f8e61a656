import { i18n, label } from "../core/i18n.js";
import { refuse, refuseUnknown } from "../core/strict.js";
import { escapeHTML } from "../core/utils.js";

const { Handlebars } = globalThis;

const operands = (args) => args.slice(0, -1);

function selectOptions(choices, { hash }) {
  refuseUnknown("selectOptions", hash, ["selected", "blank", "localize", "valueAttr", "labelAttr"]);
  const { valueAttr = "value", labelAttr = "label" } = hash;
  const selected = [hash.selected ?? []].flat().map(String);
  const pairs = Object.entries(choices).map(([key, choice]) =>
    typeof choice === "object" ? [choice[valueAttr] ?? key, choice[labelAttr]] : [key, choice],
  );
  if (typeof hash.blank === "string") pairs.unshift(["", hash.blank]);
  const options = pairs.map(([value, text]) => {
    const chosen = selected.includes(String(value)) ? " selected" : "";
    return `<option value="${escapeHTML(value)}"${chosen}>${escapeHTML(hash.localize ? label(text) : text)}</option>`;
  });
  return new Handlebars.SafeString(options.join(""));
}

Handlebars.registerHelper({
  // Handlebars also calls this, with no operands, for a value that is absent.
  helperMissing: (...args) => (args.length > 1 ? refuse(`Missing helper "${args.at(-1).name}"`) : undefined),
  localize: (key, { hash }) => (Object.keys(hash).length ? i18n.format(String(key), hash) : i18n.localize(String(key))),
  checked: (value) => (value ? "checked" : ""),
  disabled: (value) => (value ? "disabled" : ""),
  concat: (...args) => new Handlebars.SafeString(operands(args).join("")),
  ifThen: (test, yes, no) => (test ? yes : no),
  object: ({ hash }) => hash,
  selectOptions,
  eq: (a, b) => a === b,
  ne: (a, b) => a !== b,
  gt: (a, b) => a > b,
  gte: (a, b) => a >= b,
  lt: (a, b) => a < b,
  lte: (a, b) => a <= b,
  not: (value) => !value,
  and: (...args) => operands(args).every(Boolean),
  or: (...args) => operands(args).some(Boolean),
});

Handlebars.registerPartial(
  "templates/generic/form-footer.hbs",
  Handlebars.compile(`<footer class="form-footer">{{#each buttons}}
    <button type="{{ifThen type type "button"}}" {{#if name}}name="{{name}}"{{/if}} class="{{cssClass}}"
      {{#if action}}data-action="{{action}}"{{/if}} {{disabled this.disabled}}>
      {{#if icon}}<i class="{{icon}}" inert></i>{{/if}}<span>{{localize label}}</span>
    </button>{{/each}}</footer>`),
);

/** As in Foundry, a loaded template is also a partial, named by its path unless given an id. */
export async function getTemplate(path, id = path) {
  if (!(id in Handlebars.partials)) {
    const response = await fetch(`/${path.replace(/^\//, "")}`);
    if (!response.ok || !/\.(hbs|html|handlebars)$/.test(path)) refuse(`there is no template at ${path}`);
    Handlebars.registerPartial(id, Handlebars.compile(await response.text(), { preventIndent: true }));
  }
  return Handlebars.partials[id];
}

export function loadTemplates(paths) {
  if (Array.isArray(paths)) return Promise.all(paths.map((path) => getTemplate(path)));
  return Promise.all(Object.entries(paths).map(([id, path]) => getTemplate(path, id)));
}

export async function renderTemplate(path, data = {}) {
  const template = await getTemplate(path);
  return template(data, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
}
