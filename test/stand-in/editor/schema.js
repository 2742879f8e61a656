// The page editor's schema, with the nodes and marks that Foundry's types name for each generation, in their order.
// The types give no rules for parsing, so those follow ProseMirror's habits and what Foundry's issue tracker reports.
// Left out, because `cleanHTML` here drops them too: audio, video, iframes, objects, pictures and ruby.
import { Schema } from "prosemirror-model";
import { allowsAttribute } from "../core/clean-html.js";
import { generation } from "../core/release.js";

const BLOCKS = `p, h1, h2, h3, h4, h5, h6, ul, ol, dl, table, blockquote, pre, hr, details, fieldset, figure,
  div, section, header, footer, main, article, aside, nav, address`;
const isInline = (element) => !element.querySelector(BLOCKS);
const holdsBlocks = (element) => !isInline(element) || !element.hasChildNodes();

/** A table that has more than rows and cells. */
const inComplexTable = (element) => Boolean(element.closest("table").querySelector("thead, tfoot, caption, colgroup"));

const attributesOf = (element, tag) =>
  Object.fromEntries(
    [...element.attributes].filter(({ name }) => allowsAttribute(tag, name)).map(({ name, value }) => [name, value]),
  );

/** A node or mark that is written as `tag`, and read from any element that matches `from` and passes `when`. */
function spec(tag, { from = tag, when = () => true, leaf = false, priority, ...rest } = {}) {
  const getAttrs = (element) => when(element) && { _preserve: attributesOf(element, tag) };
  return {
    attrs: { _preserve: { default: {} } },
    parseDOM: [{ tag: from, getAttrs, priority }],
    toDOM: ({ attrs }) => (leaf ? [tag, attrs._preserve] : [tag, attrs._preserve, 0]),
    ...rest,
  };
}

const block = (tag, content, more) => spec(tag, { group: "block", content, ...more });
const part = (tag, content, more) => spec(tag, { content, defining: true, ...more });
const inline = (tag, more) => spec(tag, { group: "inline", inline: true, ...more });
const each = (tags, make) => Object.fromEntries(tags.split(" ").map((tag) => [tag, make(tag)]));

const heading = {
  group: "block",
  content: "inline*",
  defining: true,
  attrs: { level: { default: 1 }, _preserve: { default: {} } },
  parseDOM: [1, 2, 3, 4, 5, 6].map((level) => ({
    tag: `h${level}`,
    getAttrs: (element) => ({ level, _preserve: attributesOf(element, `h${level}`) }),
  })),
  toDOM: ({ attrs }) => [`h${attrs.level}`, attrs._preserve, 0],
};

/** A node holds either text or blocks, so Foundry 13 has two for each tag that may hold both. */
const textOrBlocks = (name, tag, when = () => true) => ({
  [name]: part(tag, "inline*", { when: (element) => when(element) && isInline(element) }),
  [`${name}_block`]: part(tag, "block+", { when: (element) => when(element) && !isInline(element) }),
});

const NODES_13 = {
  ordered_list: block("ol", "(list_item | list_item_text)+"),
  bullet_list: block("ul", "(list_item | list_item_text)+"),
  list_item: part("li", "paragraph block*", { when: holdsBlocks }),
  list_item_text: part("li", "inline*"),
  table_complex: block("table", "(caption | caption_block)? colgroup? thead? tbody tfoot?", { when: inComplexTable }),
  ...each("tbody thead tfoot", (tag) => part(tag, "table_row_complex+", { when: inComplexTable })),
  ...textOrBlocks("caption", "caption"),
  colgroup: part("colgroup", "col*"),
  col: spec("col", { leaf: true }),
  table_row_complex: part(
    "tr",
    "(table_cell_complex | table_header_complex | table_cell_complex_block | table_header_complex_block)*",
    { when: inComplexTable },
  ),
  ...textOrBlocks("table_cell_complex", "td", inComplexTable),
  ...textOrBlocks("table_header_complex", "th", inComplexTable),
  details: block("details", "(summary | summary_block) block*"),
  ...textOrBlocks("summary", "summary"),
};

const NODES_14 = {
  icon: inline("i", { from: "i[class]", when: (element) => !element.hasChildNodes(), leaf: true, priority: 60 }),
  ordered_list: block("ol", "list_item+"),
  bullet_list: block("ul", "list_item+"),
  list_item: part("li", "paragraph block*"),
  details: block("details", "summary block*"),
  summary: part("summary", "inline*"),
};

const nodes = {
  doc: { content: "block+" },
  text: { group: "inline" },
  paragraph: block("p", "inline*"),
  blockquote: block("blockquote", "block+"),
  secret: block("section", "block+", { from: "section.secret" }),
  horizontal_rule: block("hr", undefined, { leaf: true }),
  heading,
  code_block: block("pre", "text*", { code: true, marks: "" }),
  image: block("img", undefined, { from: "img[src]", leaf: true }),
  hard_break: inline("br", { leaf: true }),
  ...(generation < 14 ? NODES_13 : NODES_14),
  table: block("table", "table_row+", { toDOM: ({ attrs }) => ["table", attrs._preserve, ["tbody", 0]] }),
  table_row: part("tr", "(table_cell | table_header)*"),
  table_cell: part("td", "block+"),
  table_header: part("th", "block+"),
  dl: block("dl", "(dt | dd)*"),
  dt: part("dt", "block+"),
  dd: part("dd", "block+"),
  fieldset: block("fieldset", "legend? block*"),
  legend: part("legend", "inline*"),
  figure: block("figure", "(figcaption | block)*"),
  figcaption: part("figcaption", "inline*"),
  small: inline("small", { content: "text*" }),
  ...each("header main section article aside nav footer div address", (tag) => block(tag, "block+")),
};

/** A span that sets `property` is this mark, and keeps nothing else. */
const styled = (property) => ({
  attrs: { value: {} },
  parseDOM: [
    {
      tag: "span[style]",
      priority: 60,
      getAttrs: ({ style }) => Boolean(style.getPropertyValue(property)) && { value: style.getPropertyValue(property) },
    },
  ],
  toDOM: ({ attrs }) => ["span", { style: `${property}: ${attrs.value}` }, 0],
});

// An earlier mark is written outside a later one.
const marks = {
  superscript: spec("sup"),
  subscript: spec("sub"),
  span: spec("span"),
  font: styled("font-family"),
  ...(generation >= 14 && { size: styled("font-size"), color: styled("color"), cite: spec("cite") }),
  link: spec("a", { inclusive: false }),
  em: spec("em", { from: "em, i" }),
  strong: spec("strong", { from: "strong, b" }),
  underline: spec("u"),
  strikethrough: spec("s", { from: "s, del" }),
  code: spec("code"),
  ...each(`${generation < 14 ? "cite " : ""}abbr mark q time ins`, (tag) => spec(tag)),
};

export const schema = new Schema({ nodes, marks });
