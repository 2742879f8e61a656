/* global fromUuid, game */
import { Hooks } from "../core/hooks.js";
import { MODE } from "../core/modes.js";
import { generation } from "../core/release.js";
import { getDragEventData } from "./drag.js";
import { element } from "./element.js";

const input = element(
  generation >= 14
    ? `<prose-mirror id="chat-message" class="chat-input"><div class="editor-content ProseMirror" contenteditable="true"
        role="textbox" aria-label="Chat"><p><br></p></div></prose-mirror>`
    : `<textarea id="chat-message" class="chat-input" aria-label="Chat"></textarea>`,
);

const controls = element(`<div id="chat-controls"><select aria-label="Roll mode">
  ${MODE.values.map((mode) => `<option>${mode}</option>`).join("")}</select></div>`);

controls.addEventListener("change", ({ target }) => game.settings.set("core", MODE.key, target.value));

// Core pastes a link, and does not ask whether someone else has dealt with the drop.
(input.firstElementChild ?? input).addEventListener("drop", async (event) => {
  const { uuid } = getDragEventData(event);
  if (!uuid) return;
  event.preventDefault();
  const link = (await fromUuid(uuid))?.link ?? "";
  if (generation >= 14) input.querySelector("p").append(link);
  else input.value += link;
});

/** There is one input, which moves between the sidebar, the notification area and the pop-out. */
export function moveChatInput(app, parent) {
  const previousParent = input.parentElement;
  if (previousParent === parent) return;
  parent.append(controls, input);
  controls.firstElementChild.value = game.settings.get("core", MODE.key);
  Hooks.callAll("renderChatInput", app, { "#chat-message": input, "#chat-controls": controls }, { previousParent });
}
