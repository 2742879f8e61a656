const words = (text) => text.trim().split(/\s+/);

const TAGS = words(`header main section article aside nav footer div address h1 h2 h3 h4 h5 h6 hr br p blockquote
  summary details span code pre a label abbr cite mark q small time var kbd samp dfn sub sup strong em b i u s del ins
  ol ul li dl dd dt menu table thead tbody tfoot tr th td col colgroup form input select option button datalist fieldset
  legend meter optgroup progress textarea output figure figcaption caption img`);
const ON_ANY_TAG = /^(class|id|title|style|draggable|tabindex|dir|hidden|inert|role|lang|autofocus|(data|aria)-.+)$/;
const ON_TAG = {
  a: "href name target rel",
  button: "disabled name type value",
  col: "span",
  details: "open",
  img: "height src width alt",
  input: "checked disabled name value placeholder type list max min readonly size step required",
  label: "for",
  li: "value",
  ol: "reversed start type",
  option: "disabled selected label value",
  select: "name disabled multiple size required",
  td: "colspan headers rowspan",
  textarea: "rows cols disabled name readonly required",
  th: "abbr colspan headers rowspan scope",
};

export const allowsAttribute = (tag, name) => ON_ANY_TAG.test(name) || words(ON_TAG[tag] ?? "").includes(name);

/** Drops the tags and attributes that Foundry does not allow. */
export function cleanHTML(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  for (const element of template.content.querySelectorAll("*")) {
    const tag = element.localName;
    if (tag === "script" || tag === "style") element.remove();
    else if (!TAGS.includes(tag)) element.replaceWith(...element.childNodes);
    for (const { name, value } of [...element.attributes]) {
      const runsCode = name === "href" && /^\s*javascript:/i.test(value);
      if (runsCode || !allowsAttribute(tag, name)) element.removeAttribute(name);
    }
  }
  return template.innerHTML;
}
