/* global game */
import { ApplicationV2 } from "../apps/application.js";
import { Hooks } from "../core/hooks.js";
import { generation } from "../core/release.js";
import { escapeHTML } from "../core/utils.js";
import { moveChatInput } from "./chat-input.js";
import { element } from "./element.js";
import { enrichHTML } from "./enrich.js";

/** Content is enriched anew for each user who may see it. */
async function renderMessage(message) {
  const { id, alias, whisper, blind, isContentVisible } = message;
  const to = whisper.map((user) => game.users.get(user).name).join(", ");
  const flavor = isContentVisible ? message.flavor : `${escapeHTML(message.author.name)} privately rolled some dice`;
  const item =
    element(`<li class="chat-message message${to && " whisper"}${blind ? " blind" : ""}" data-message-id="${id}">
    <header class="message-header"><h4 class="message-sender">${escapeHTML(alias)}</h4>
      ${to && isContentVisible ? `<span class="whisper-to">To: ${escapeHTML(to)}</span>` : ""}
      <span class="flavor-text">${flavor}</span></header>
    <div class="message-content">${isContentVisible ? await enrichHTML(message.content) : "???"}</div></li>`);
  Hooks.callAll("renderChatMessageHTML", message, item, {});
  return item;
}

class ChatLog extends ApplicationV2 {
  static DEFAULT_OPTIONS = { tag: "section", icon: "fa-comments", classes: ["chat-sidebar"] };

  popout = null;

  _renderHTML() {
    return Promise.all(game.messages.filter((message) => message.visible).map(renderMessage));
  }

  /** On 13 the log is light whatever the theme. */
  _replaceHTML(messages, content, { isFirstRender }) {
    if (isFirstRender) {
      content.innerHTML = `<div class="chat-scroll" tabindex="0">
        <ol class="chat-log${generation < 14 ? " themed theme-light" : ""}"></ol></div><form class="chat-form"></form>`;
    }
    content.querySelector(".chat-log").replaceChildren(...messages);
    messages.at(-1)?.scrollIntoView({ block: "nearest" });
  }

  _insertElement(element) {
    (this === chat ? document.getElementById("sidebar-content") : document.body).append(element);
  }

  _onFirstRender() {
    if (this !== chat) placeChatInput();
  }

  _onClose() {
    placeChatInput();
  }

  renderPopout() {
    const position = { left: 900, top: 40, width: 300, height: 800 };
    this.popout ??= new ChatLog({
      id: "chat-popout",
      classes: ["sidebar-popout"],
      window: { title: "Chat" },
      position,
    });
    return this.popout.render({ force: true });
  }
}

export const chat = new ChatLog({
  id: "chat",
  classes: ["tab", "sidebar-tab"],
  window: { frame: false, positioned: false },
});

export function placeChatInput() {
  const log = chat.popout?.rendered ? chat.popout : chat.element.matches(".active") && chat;
  moveChatInput(chat, log ? log.element.querySelector(".chat-form") : document.getElementById("chat-notifications"));
}
