/* global game */
import { ApplicationV2 } from "../apps/application.js";
import { Hooks } from "../core/hooks.js";
import { strict } from "../core/strict.js";
import { escapeHTML } from "../core/utils.js";
import { WORLD } from "../documents/kinds.js";
import { chat, placeChatInput } from "./chat-log.js";
import { CompendiumDirectory } from "./compendium.js";
import { attachContextMenu, menuEntry } from "./context-menu.js";
import { dragFrom } from "./drag.js";
import { element } from "./element.js";

const byName = (a, b) => a.name.localeCompare(b.name);
const isGM = () => game.user.isGM;

class DocumentDirectory extends ApplicationV2 {
  static DEFAULT_OPTIONS = {
    tag: "section",
    classes: ["tab", "sidebar-tab", "directory"],
    window: { frame: false, positioned: false },
    actions: {
      activateEntry(event, target) {
        this.open(this.entryAt(target));
      },
    },
  };

  get collection() {
    return game[WORLD[this.options.documentName]];
  }

  entryAt(target) {
    return this.collection.get(target.closest("[data-entry-id]").dataset.entryId);
  }

  open(entry) {
    entry.sheet.render({ force: true });
  }

  activate() {
    sidebar.changeTab(this.id);
  }

  #list(folder) {
    const inside = (document) => document.folder === folder;
    const folders = game.folders.filter((f) => f.type === this.options.documentName && inside(f)).sort(byName);
    const entries = this.collection.filter((entry) => inside(entry) && entry.visible).sort(byName);
    const folderRow = (inner) => {
      const rows = this.#list(inner);
      if (!rows && !isGM()) return "";
      return `<li class="directory-item folder expanded" data-folder-id="${inner.id}" data-uuid="${inner.uuid}">
        <header class="folder-header"><i class="fa-solid fa-folder-open" inert></i>
          <span class="folder-name">${escapeHTML(inner.name)}</span></header>
        <ol class="subdirectory">${rows}</ol></li>`;
    };
    const entryRow = (entry) => `<li class="directory-item entry document" data-entry-id="${entry.id}" draggable="true">
      <a class="entry-name" data-action="activateEntry">${escapeHTML(entry.name)}</a></li>`;
    return [...folders.map(folderRow), ...entries.map(entryRow)].join("");
  }

  /** Core's own buttons are here for their looks alone. The header is drawn anew each time. */
  _replaceHTML(rows, content) {
    const buttons = `<button type="button"><i class="fa-solid ${this.options.icon}" inert></i>${this.options.create}</button>
      <button type="button"><i class="fa-solid fa-folder" inert></i>Create Folder</button>`;
    content.innerHTML = `<header class="directory-header">
        <div class="header-actions action-buttons flexrow">${isGM() ? buttons : ""}</div></header>
      <ol class="directory-list">${rows}</ol><footer class="directory-footer action-buttons"></footer>`;
  }

  _renderHTML() {
    return this.#list(null);
  }

  _insertElement(tab) {
    document.getElementById("sidebar-content").append(tab);
  }

  _getEntryContextOptions() {
    return [menuEntry("Delete", "fa-trash", isGM, (row) => this.entryAt(row).delete())];
  }

  /** Entries are gathered once, so a hook added after the first render is too late. */
  _onFirstRender() {
    const entries = this._getEntryContextOptions();
    Hooks.callAll(`get${this.options.documentName}ContextOptions`, this, entries);
    attachContextMenu(this.element, "[data-entry-id]", entries);
    dragFrom(this.element, "[data-entry-id]", (row) => this.entryAt(row).toDragData());

    const remove = (header) => game.folders.get(header.parentElement.dataset.folderId).delete();
    const folderEntries = [menuEntry("Remove Folder", "fa-trash", isGM, remove)];
    Hooks.callAll("getFolderContextOptions", this, folderEntries);
    attachContextMenu(this.element, ".folder-header", folderEntries);
  }
}

class SceneDirectory extends DocumentDirectory {
  static DEFAULT_OPTIONS = { id: "scenes", documentName: "Scene", icon: "fa-map", create: "Create Scene" };

  open(scene) {
    scene.view();
  }

  _getEntryContextOptions() {
    const inactive = (row) => isGM() && !this.entryAt(row).active;
    const activate = menuEntry("Activate", "fa-bullseye", inactive, (row) => this.entryAt(row).activate());
    return [activate, ...super._getEntryContextOptions()];
  }
}

class JournalDirectory extends DocumentDirectory {
  static DEFAULT_OPTIONS = {
    id: "journal",
    documentName: "JournalEntry",
    icon: "fa-book-open",
    create: "Create Entry",
  };
}

class RollTableDirectory extends DocumentDirectory {
  static DEFAULT_OPTIONS = { id: "tables", documentName: "RollTable", icon: "fa-table-list", create: "Create Table" };
}

export const directories = {
  scenes: new SceneDirectory(),
  journal: new JournalDirectory(),
  tables: new RollTableDirectory(),
  compendium: new CompendiumDirectory(),
};

const TITLES = {
  chat: "Chat Messages",
  scenes: "Scenes",
  journal: "Journal",
  tables: "Rollable Tables",
  compendium: "Compendium Packs",
};

export const sidebar = strict("ui.sidebar", {
  changeTab(id) {
    for (const tab of document.querySelectorAll(".sidebar-tab")) tab.classList.toggle("active", tab.id === id);
    for (const button of document.querySelectorAll("#sidebar-tabs button"))
      button.ariaPressed = button.dataset.tab === id;
    placeChatInput();
  },
});

export async function renderSidebar() {
  for (const [id, directory] of Object.entries({ chat, ...directories })) {
    await directory.render({ force: true });
    if (id === "scenes" && !isGM()) continue;
    const button = element(`<button type="button" class="ui-control icon fa-solid ${directory.options.icon}"
      data-tab="${id}" aria-label="${TITLES[id]}"></button>`);
    button.addEventListener("click", () => sidebar.changeTab(id));
    document.getElementById("sidebar-tabs").append(button);
  }
  sidebar.changeTab(isGM() ? "scenes" : "journal");
}
