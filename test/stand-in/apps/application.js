/* global ui */
import { Hooks } from "../core/hooks.js";
import { label } from "../core/i18n.js";
import { refuse, refuseUnknown, Strict } from "../core/strict.js";
import { deepClone, isPlainObject } from "../core/utils.js";
import { FormDataExtended } from "./form-data.js";
import { buildWindow, place } from "./frame.js";

const STATES = { ERROR: -3, CLOSING: -2, CLOSED: -1, NONE: 0, RENDERING: 1, RENDERED: 2 };
const CORE_ACTIONS = ["close", "tab", "toggleControls", "detach", "attach"];

export const instances = new Map();

let lastId = 0;
let topmost = 100;

/** Unlike mergeObject, this joins arrays. */
function mergeOptions(target, options) {
  for (const [key, value] of Object.entries(options)) {
    if (Array.isArray(value) && Array.isArray(target[key])) target[key].push(...value);
    else if (isPlainObject(value) && isPlainObject(target[key])) mergeOptions(target[key], value);
    else target[key] = deepClone(value);
  }
  return target;
}

export class ApplicationV2 extends Strict {
  static RENDER_STATES = STATES;

  static DEFAULT_OPTIONS = {
    id: "app-{id}",
    classes: [],
    tag: "div",
    window: {
      frame: true,
      positioned: true,
      title: "",
      icon: "",
      controls: [],
      minimizable: true,
      resizable: false,
      contentTag: "section",
      contentClasses: [],
    },
    actions: {},
    form: { handler: undefined, submitOnChange: false, closeOnSubmit: false },
    position: { width: "auto", height: "auto" },
  };

  static *inheritanceChain() {
    for (let Class = this; Class !== Strict; Class = Object.getPrototypeOf(Class)) yield Class;
  }

  #element = null;
  #state = STATES.NONE;
  #queue = Promise.resolve();
  #window = {};
  #id;

  constructor(options = {}) {
    super();
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    for (const part of ["window", "form"]) {
      refuseUnknown(`options.${part}`, this.options[part], Object.keys(ApplicationV2.DEFAULT_OPTIONS[part]));
    }
    const taken = CORE_ACTIONS.find((action) => action in this.options.actions);
    if (taken) refuse(`core handles the action "${taken}" itself`);
    this.#id = this.options.id.replace("{id}", this.options.uniqueId);
    this.position = { ...this.options.position };
  }

  _initializeApplicationOptions(options) {
    const chain = [...this.constructor.inheritanceChain()].reverse();
    const defaults = chain.filter((Class) => Object.hasOwn(Class, "DEFAULT_OPTIONS")).map((c) => c.DEFAULT_OPTIONS);
    return [...defaults, options].reduce(mergeOptions, { uniqueId: String(++lastId) });
  }

  get id() {
    return this.#id;
  }

  get element() {
    return this.#element;
  }

  get form() {
    return this.options.tag === "form" ? this.#element : null;
  }

  get window() {
    return this.#window;
  }

  get title() {
    return label(this.options.window.title);
  }

  get state() {
    return this.#state;
  }

  get rendered() {
    return this.#state === STATES.RENDERED;
  }

  /** Renders and closes run one at a time, so awaiting one inside another never ends, as in Foundry. */
  #enqueue(work) {
    const result = this.#queue.then(work);
    this.#queue = result.catch(() => {});
    return result.then(() => this);
  }

  render(options = {}, more = {}) {
    return this.#enqueue(() =>
      this.#render(typeof options === "boolean" ? { ...more, force: options } : { ...options }),
    );
  }

  async #render(options) {
    options.isFirstRender = this.#state <= STATES.NONE;
    if (this._canRender(options) === false || (options.isFirstRender && !options.force)) return;
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    if (options.isFirstRender) await this._preFirstRender(context, options);
    await this._preRender(context, options);

    this.#state = STATES.RENDERING;
    if (options.isFirstRender) this.#buildFrame();
    try {
      this._replaceHTML(await this._renderHTML(context, options), this.#window.content ?? this.#element, options);
    } catch (error) {
      this.#element.remove();
      this.#element = null;
      this.#state = STATES.ERROR;
      throw error;
    }
    if (options.isFirstRender) {
      instances.set(this.id, this);
      this._insertElement(this.#element);
      if (this.#window.title) this.#window.title.textContent = this.title;
    }
    this.#state = STATES.RENDERED;
    if (options.isFirstRender || options.position) this.setPosition(options.position);
    if (options.force) this.bringToFront();

    if (options.isFirstRender) await this._onFirstRender(context, options);
    await this._onRender(context, options);
    this.#callHooks("render", this.#element, context, options);
    await this._postRender(context, options);
    if (options.isFirstRender) this.#element.querySelector("[autofocus]")?.focus();
  }

  #buildFrame() {
    const frame = (this.#element = document.createElement(this.options.tag));
    frame.id = this.id;
    frame.classList.add(...this.options.classes);
    if (this.options.window.frame) {
      frame.classList.add("application");
      this.#window = buildWindow(this, frame);
    }
    frame.addEventListener("pointerdown", () => this.bringToFront());
    frame.addEventListener("click", (event) => this.#onClick(event));
    if (!this.form) return;
    frame.autocomplete = "off";
    frame.addEventListener("submit", (event) => this._onSubmitForm(this.options.form, event));
    frame.addEventListener("change", (event) => this._onChangeForm(this.options.form, event));
  }

  #onClick(event) {
    const target = event.target.closest("[data-action]");
    if (!target) return;
    if (target.dataset.action === "close") return void this.close();
    const action = this.options.actions[target.dataset.action];
    if (action) (action.handler ?? action).call(this, event, target);
    else this._onClickAction(event, target);
  }

  #callHooks(verb, ...args) {
    for (const { name } of this.constructor.inheritanceChain()) if (name) Hooks.callAll(verb + name, this, ...args);
  }

  close(options = {}) {
    return this.#enqueue(async () => {
      if (!this.#element) return;
      await this._preClose(options);
      this.#element.remove();
      this.#element = null;
      this.#state = STATES.CLOSED;
      instances.delete(this.id);
      this._onClose(options);
      this.#callHooks("close");
    });
  }

  setPosition(position) {
    if (!this.options.window.positioned) return;
    this.position = place(this.#element, { ...this.position, ...position });
    this._onPosition(this.position);
    return this.position;
  }

  get minimized() {
    return this.rendered && this.#element.classList.contains("minimized");
  }

  async minimize() {
    if (this.options.window.minimizable) this.#element?.classList.add("minimized");
  }

  async maximize() {
    this.#element?.classList.remove("minimized");
  }

  bringToFront() {
    if (this.options.window.positioned) this.#element.style.zIndex = ++topmost;
  }

  _insertElement(element) {
    const existing = document.getElementById(element.id);
    if (existing) existing.replaceWith(element);
    else document.body.append(element);
  }

  _onChangeForm(config, event) {
    if (config.submitOnChange) this._onSubmitForm(config, event);
  }

  async _onSubmitForm({ handler, closeOnSubmit }, event) {
    event.preventDefault();
    const form = event.currentTarget;
    try {
      await handler?.call(this, event, form, new FormDataExtended(form));
    } catch (error) {
      return void ui.notifications.error(error, { console: true });
    }
    if (closeOnSubmit) await this.close({ submitted: true });
  }

  _replaceHTML(result, content) {
    content.replaceChildren(result);
  }

  async _prepareContext() {
    return {};
  }

  _canRender() {}
  _configureRenderOptions() {}
  async _preFirstRender() {}
  async _preRender() {}
  async _onFirstRender() {}
  async _onRender() {}
  async _postRender() {}
  async _preClose() {}
  _onClose() {}
  _onPosition() {}
  _onClickAction() {}
}
