import { refuse, refuseUnknown } from "../core/strict.js";
import { deepClone } from "../core/utils.js";
import { loadTemplates, renderTemplate } from "./templates.js";

const within = (part, selector) => (selector === "" ? part : part.querySelector(selector));

export const HandlebarsApplicationMixin = (Base) =>
  class HandlebarsApplication extends Base {
    static PARTS = {};

    #descriptors = {};
    #parts = {};

    get parts() {
      return this.#parts;
    }

    _configureRenderParts() {
      return deepClone(this.constructor.PARTS);
    }

    _configureRenderOptions(options) {
      super._configureRenderOptions(options);
      this.#descriptors = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#descriptors);
    }

    async _preparePartContext(partId, context) {
      context.partId = `${this.id}-${partId}`;
      return context;
    }

    async _renderHTML(context, options) {
      const rendered = {};
      for (const partId of options.parts) {
        const part = this.#descriptors[partId] ?? refuse(`"${partId}" is not a part of ${this.id}`);
        refuseUnknown("A part", part, ["template", "templates", "id", "classes", "scrollable"]);
        await loadTemplates(part.templates ?? []);
        const holder = document.createElement("div");
        holder.innerHTML = await renderTemplate(
          part.template,
          await this._preparePartContext(partId, context, options),
        );
        if (holder.children.length !== 1) refuse(`Template part "${partId}" must render a single HTML element`);
        const element = (rendered[partId] = holder.firstElementChild);
        element.dataset.applicationPart = partId;
        element.classList.add(...(part.classes ?? []));
        if (part.id) element.id = `${this.id}-${part.id}`;
      }
      return rendered;
    }

    _replaceHTML(rendered, content, options) {
      for (const [partId, element] of Object.entries(rendered)) {
        const prior = content.querySelector(`[data-application-part="${partId}"]`);
        if (prior) {
          const state = {};
          this._preSyncPartState(partId, element, prior, state);
          prior.replaceWith(element);
          this._syncPartState(partId, element, prior, state);
        } else content.append(element);
        this._attachPartListeners(partId, element, options);
        this.#parts[partId] = element;
      }
    }

    /** Focus is kept only for an element with an id or a name, and the caret not at all. */
    _preSyncPartState(partId, element, prior, state) {
      const focused = prior.querySelector(":focus");
      if (focused?.id) state.focus = `#${CSS.escape(focused.id)}`;
      else if (focused?.name) state.focus = `${focused.tagName}[name="${focused.name}"]`;
      state.scrollPositions = (this.#descriptors[partId].scrollable ?? []).map((selector) => {
        const scrolled = within(prior, selector);
        return [selector, scrolled?.scrollTop, scrolled?.scrollLeft];
      });
    }

    _syncPartState(partId, element, prior, state) {
      if (state.focus) element.querySelector(state.focus)?.focus();
      for (const [selector, top, left] of state.scrollPositions) within(element, selector)?.scrollTo({ top, left });
    }

    _attachPartListeners() {}
  };
