/* global fromUuid, game, Macro */
import { ApplicationV2 } from "../apps/application.js";
import { Hooks } from "../core/hooks.js";
import { refuse } from "../core/strict.js";
import { escapeHTML } from "../core/utils.js";
import { getDragEventData } from "./drag.js";

const macroAt = (slot) => game.macros.get(game.user.hotbar[slot]);

function macroFor(document) {
  if (document.documentName !== "RollTable") refuse("only tables can be dropped on this hotbar");
  const command = `await (await fromUuid("${document.uuid}")).draw();`;
  return Macro.create({ name: document.name, type: "script", img: document.img, command });
}

class Hotbar extends ApplicationV2 {
  static DEFAULT_OPTIONS = {
    id: "hotbar",
    tag: "aside",
    window: { frame: false, positioned: false },
    actions: { execute: (event, target) => macroAt(target.dataset.slot)?.execute() },
  };

  locked = false;

  _renderHTML() {
    const slot = (n) =>
      `<li class="slot" data-slot="${n}" data-action="execute">${escapeHTML(macroAt(n)?.name ?? "")}</li>`;
    return [1, 2, 3, 4, 5].map(slot).join("");
  }

  _replaceHTML(slots, content) {
    content.innerHTML = `<menu id="action-bar">${slots}</menu>`;
  }

  _onFirstRender() {
    this.element.addEventListener("dragover", (event) => event.preventDefault());
    this.element.addEventListener("drop", async (event) => {
      event.preventDefault();
      const { slot } = event.target.closest("[data-slot]").dataset;
      const data = getDragEventData(event);
      if (!Hooks.call("hotbarDrop", this, data, slot) || this.locked) return;
      const document = await fromUuid(data.uuid);
      if (document) await game.user.assignHotbarMacro(await macroFor(document), slot);
    });
  }
}

export const hotbar = new Hotbar();
