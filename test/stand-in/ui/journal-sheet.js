/* global game, ui */
import { ApplicationV2 } from "../apps/application.js";
import { escapeHTML } from "../core/utils.js";
import { element } from "./element.js";
import { enrichHTML } from "./enrich.js";

export class DocumentSheetV2 extends ApplicationV2 {
  static DEFAULT_OPTIONS = { id: "{id}", classes: ["sheet"] };

  _initializeApplicationOptions(options) {
    const uniqueId = `${this.constructor.name}-${options.document.uuid.replaceAll(".", "-")}`;
    return { ...super._initializeApplicationOptions(options), uniqueId };
  }

  get document() {
    return this.options.document;
  }

  get title() {
    return this.document.name;
  }

  _canRender({ force }) {
    const allowed = this.document.testUserPermission(game.user, "OBSERVER");
    if (!allowed && force) ui.notifications.warn("You do not have permission to view this document.");
    return allowed;
  }
}

// Each class of the chain has its own render hook.
class JournalEntryPageSheet extends DocumentSheetV2 {
  static DEFAULT_OPTIONS = { id: "{id}-view", window: { frame: false, positioned: false } };

  isView = true;

  get page() {
    return this.document;
  }

  _renderHTML() {
    return enrichHTML(this.page.text.content ?? "", { secrets: this.page.isOwner, relativeTo: this.page });
  }

  _replaceHTML(html, content) {
    const { name, title } = this.page;
    const heading = title.show ? `<h${title.level}>${escapeHTML(name)}</h${title.level}>` : "";
    content.innerHTML = `<header class="journal-page-header">${heading}</header>
      <section class="journal-page-content">${html}</section>`;
  }
}
class JournalEntryPageHandlebarsSheet extends JournalEntryPageSheet {}
class JournalEntryPageTextSheet extends JournalEntryPageHandlebarsSheet {}
class JournalEntryPageProseMirrorSheet extends JournalEntryPageTextSheet {}

/** Shows one page at a time. A page's sheet is kept between renders, and its hooks fire before it is put in place. */
export class JournalEntrySheet extends DocumentSheetV2 {
  static DEFAULT_OPTIONS = {
    tag: "form",
    classes: ["journal-sheet", "journal-entry"],
    window: { resizable: true, icon: "fa-solid fa-book-open" },
    position: { width: 960, height: 800 },
    actions: {
      goToHeading(event, target) {
        this.goToPage(target.closest("[data-page-id]").dataset.pageId);
      },
    },
  };

  #sheets = new Map();
  pageId;

  get entry() {
    return this.document;
  }

  goToPage(pageId) {
    return this.render({ pageId });
  }

  _renderHTML(context, { pageId = this.pageId }) {
    const pages = this.entry.pages.filter((page) => page.visible).sort((a, b) => a.sort - b.sort);
    this.pageId = (pages.find((page) => page.id === pageId) ?? pages[0])?.id;
    const row = (page, i) => `<li class="page${page.id === this.pageId ? " active" : ""}" data-page-id="${page.id}">
      <div class="page-heading" data-action="goToHeading"><span class="page-index">${i}</span>
      <span class="page-title">${escapeHTML(page.name)}</span></div></li>`;
    return element(`<div class="journal-body">
      <aside class="sidebar journal-sidebar"><nav class="toc" tabindex="0"><ol>${pages.map(row).join("")}</ol></nav></aside>
      <section class="journal-entry-content"><header class="journal-header">${escapeHTML(this.title)}</header>
        <div class="journal-entry-pages scrollable" tabindex="0">
          <article class="journal-entry-page text" data-page-id="${this.pageId}"></article></div></section></div>`);
  }

  async _onRender() {
    const page = this.entry.pages.get(this.pageId);
    if (!page) return;
    if (!this.#sheets.has(page)) this.#sheets.set(page, new JournalEntryPageProseMirrorSheet({ document: page }));
    const sheet = await this.#sheets.get(page).render({ force: true });
    sheet.element.removeAttribute("class");
    this.element.querySelector("article").append(sheet.element);
    this.element.querySelector(".toc .active").scrollIntoView({ block: "nearest" });
  }

  _onClose() {
    for (const sheet of this.#sheets.values()) sheet.close();
  }
}
