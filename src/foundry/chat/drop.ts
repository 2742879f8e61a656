// A table dropped on the chat's log or input. The hooks use this, so it imports nothing large.
import { MODULE_ID } from "../../documents/flags";

export const LOG = ".chat-scroll, .chat-log";
export const INPUT = "#chat-message";

/** A detached window has its own `Element`, so `instanceof` would fail there. */
const isOver = ({ target }: Event, selector: string): boolean =>
  Boolean((target as Partial<Element> | null)?.closest?.(selector));

export function tableUuidIn(data: unknown): string | undefined {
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
  await (await import("./roll")).rollToChat(uuid);
}

/** Captures, to come before Foundry's own drop on the input. Adding the same listener twice does nothing. */
export function listenIn(page: Document): void {
  page.addEventListener("dragover", onDragOver, true);
  page.addEventListener("drop", onDrop, true);
}
