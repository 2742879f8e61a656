/* global game */
import { ApplicationV2 } from "../apps/application.js";
import { Hooks } from "../core/hooks.js";
import { escapeHTML } from "../core/utils.js";
import { attachContextMenu } from "./context-menu.js";
import { dragFrom } from "./drag.js";
import { openDocument } from "./enrich.js";

const HEADER = `<header class="directory-header"><div class="header-actions action-buttons flexrow"></div></header>`;
const FOOTER = `<footer class="directory-footer action-buttons"></footer>`;

class Listing extends ApplicationV2 {
  _replaceHTML(rows, content) {
    content.innerHTML = `${HEADER}<ol class="directory-list">${rows.join("")}</ol>${FOOTER}`;
  }

  _offerMenu(hook, selector) {
    const entries = [];
    Hooks.callAll(hook, this, entries);
    attachContextMenu(this.element, selector, entries);
  }
}

/** A pack's window. */
class Compendium extends Listing {
  static DEFAULT_OPTIONS = {
    classes: ["compendium-directory", "directory", "sidebar-popout"],
    position: { top: 70, left: 120, width: 350, height: 800 },
    actions: {
      async activateEntry(event, target) {
        openDocument(await this.collection.getDocument(target.closest("[data-entry-id]").dataset.entryId));
      },
    },
  };

  get collection() {
    return this.options.collection;
  }

  get documentName() {
    return this.collection.documentName;
  }

  get title() {
    return this.collection.title;
  }

  _canRender() {
    return this.collection.visible;
  }

  _renderHTML() {
    const entries = this.collection.index.contents.sort((a, b) => a.name.localeCompare(b.name));
    return entries.map(
      ({ _id, name }) => `<li class="directory-item entry document" data-entry-id="${_id}" draggable="true">
        <a class="entry-name" data-action="activateEntry">${escapeHTML(name)}</a></li>`,
    );
  }

  _onFirstRender() {
    const type = this.documentName;
    this._offerMenu(`get${type}ContextOptions`, "[data-entry-id]");
    dragFrom(this.element, "[data-entry-id]", (row) => ({ type, uuid: this.collection.getUuid(row.dataset.entryId) }));
  }
}

const windows = new Map();

export function packWindow(collection) {
  const id = `compendium-${collection.collection.replace(".", "_")}`;
  if (!windows.has(id)) windows.set(id, new Compendium({ id, collection }));
  return windows.get(id);
}

export class CompendiumDirectory extends Listing {
  static DEFAULT_OPTIONS = {
    id: "compendium",
    tag: "section",
    icon: "fa-book-atlas",
    classes: ["tab", "sidebar-tab", "directory"],
    window: { frame: false, positioned: false },
    actions: {
      activateEntry: (event, target) => game.packs.get(target.closest("[data-pack]").dataset.pack).render(true),
    },
  };

  _renderHTML() {
    const row = ({ collection, title }) => `<li class="directory-item entry compendium" data-pack="${collection}">
      <a class="entry-name" data-action="activateEntry">${escapeHTML(title)}</a></li>`;
    return game.packs.filter((pack) => pack.visible).map(row);
  }

  _insertElement(tab) {
    document.getElementById("sidebar-content").append(tab);
  }

  _onFirstRender() {
    this._offerMenu("getCompendiumContextOptions", "[data-pack]");
  }
}
