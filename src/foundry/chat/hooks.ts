// The listeners that a world loads. What they set off is loaded on first use.
import "./card.css";
import { features } from "../api";
import { MODULE_ID, ourFlags } from "../module";

const LOG = ".chat-scroll, .chat-log";
const INPUT = "#chat-message";

/** A detached window has its own `Element`, so `instanceof` would fail there. */
const isOver = ({ target }: Event, selector: string): boolean =>
  Boolean((target as Partial<Element> | null)?.closest?.(selector));

function tableUuidIn(data: unknown): string | undefined {
  const { type, uuid } = (data ?? {}) as { type?: unknown; uuid?: unknown };
  return type === "RollTable" && typeof uuid === "string" ? uuid : undefined;
}

/** The browser sends no drop to the log unless this is cancelled. It does not yet tell what is being dragged. */
function onDragOver(event: DragEvent): void {
  if (isOver(event, LOG) && event.dataTransfer?.types.includes("text/plain")) event.preventDefault();
}

async function onDrop(event: DragEvent): Promise<void> {
  if (!isOver(event, `${LOG}, ${INPUT}`)) return;
  const uuid = tableUuidIn(foundry.applications.ux.TextEditor.implementation.getDragEventData(event));
  // Shift does the opposite of the setting.
  if (!uuid || game.settings.get(MODULE_ID, "rollOnDrop") === event.shiftKey) return;
  event.preventDefault();
  event.stopPropagation();
  await (await features()).rollToChat(uuid);
}

/** Captures, to come before Foundry's own drop on the input. Adding the same listener twice does nothing. */
function listenIn(page: Document): void {
  page.addEventListener("dragover", onDragOver, true);
  page.addEventListener("drop", onDrop, true);
}

Hooks.once("init", () => {
  game.settings.register(MODULE_ID, "rollOnDrop", {
    name: "TABLEDELVE.chat.setting.name",
    hint: "TABLEDELVE.chat.setting.hint",
    scope: "client",
    config: true,
    type: Boolean,
    default: true,
  });
  listenIn(document);
});

// On 14 the chat can move to another browser window, with a document of its own.
Hooks.on("renderChatLog", (_log, element) => listenIn(element.ownerDocument));
Hooks.on("renderChatInput", (_log, elements) => {
  for (const element of Object.values(elements)) listenIn(element.ownerDocument);
});

Hooks.on("renderChatMessageHTML", (message, element) => {
  for (const button of element.querySelectorAll<HTMLButtonElement>(".tabledelve-card button")) {
    const { tabledelve: action, table = "", modifier = 0, copies } = button.dataset;
    if (action === "share" && !game.user.isGM) button.remove();
    button.addEventListener("click", async ({ detail: clicks }) => {
      if (clicks > 1 && action === "share") return;
      const { rollToChat, share } = await features();
      if (action === "share") await share(message);
      else await rollToChat(table, { modifier: Number(modifier), amongCopies: copies === "true" });
    });
  }
});

Hooks.on("hotbarDrop", (hotbar, data, slot) => {
  const uuid = tableUuidIn(data);
  if (!uuid || hotbar.locked) return true;
  // The answer is due at once, and a compendium's index has no flags.
  const { id, pasted, kind } = ourFlags(game.tables.find((table) => table.uuid === uuid));
  if (!id && !pasted && !kind && !uuid.startsWith(`Compendium.${MODULE_ID}.`)) return true;
  void features().then(({ putOnHotbar }) => putOnHotbar(uuid, slot));
  return false;
});
