import { baseKeymap } from "prosemirror-commands";
import { keymap } from "prosemirror-keymap";
import { DOMParser, DOMSerializer } from "prosemirror-model";
import { EditorState, Selection, TextSelection } from "prosemirror-state";
import { EditorView } from "prosemirror-view";
import { refuse, refuseUnknown } from "../core/strict.js";
import { schema } from "./schema.js";

/** The range of the first `words` that lie within one run of text. */
function rangeOf(doc, words) {
  let from;
  doc.descendants(({ text }, position) => {
    if (text?.includes(words)) from ??= position + text.indexOf(words);
  });
  return from === undefined ? refuse(`the page has no "${words}"`) : [from, from + words.length];
}

/** Edits `html` within the element `mount`. */
export class Editor {
  #view;

  constructor(mount, html) {
    const template = Object.assign(document.createElement("template"), { innerHTML: html });
    const doc = DOMParser.fromSchema(schema).parse(template.content);
    const state = EditorState.create({ doc, plugins: [keymap(baseKeymap)] });
    this.#view = new EditorView({ mount }, { state, attributes: { role: "textbox", "aria-label": "Page text" } });
  }

  get html() {
    const holder = document.createElement("div");
    holder.append(DOMSerializer.fromSchema(schema).serializeFragment(this.#view.state.doc.content));
    return holder.innerHTML;
  }

  /** Types at the end of the page, or `after` some words, or to `replace` them. A line break is the Enter key. */
  type(change) {
    refuseUnknown("A change to a page", change, ["type", "after", "replace"]);
    const { type, after, replace } = change;
    const view = this.#view;
    const { doc, tr } = view.state;
    const range = replace ? rangeOf(doc, replace) : after && rangeOf(doc, after).slice(1);
    view.dispatch(tr.setSelection(range ? TextSelection.create(doc, ...range) : Selection.atEnd(doc)));
    type.split("\n").forEach((line, i) => {
      if (i) baseKeymap.Enter(view.state, view.dispatch, view);
      view.dispatch(view.state.tr.insertText(line));
    });
  }

  destroy() {
    this.#view.destroy();
  }
}
