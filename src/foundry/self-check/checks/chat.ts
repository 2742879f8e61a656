// All of a drop on chat but the drop itself, whose card would tell the players that dice were rolled.
import { INPUT, LOG, tableUuidIn } from "../../chat/drop";
import { inChosenMode } from "../../chat/mode";
import { tablesOf } from "../../world/instance";
import { needed, refuse, say } from "../check";
import type { Sample } from "../samples";

export function checkChat(samples: readonly Sample[]): string {
  const [table] = needed(samples.flatMap(({ instance }) => tablesOf(instance)));
  refuse([LOG, INPUT].map((selector) => !document.querySelector(selector) && say("chat.absent", { selector })));
  const dataTransfer = new DataTransfer();
  dataTransfer.setData("text/plain", JSON.stringify(table.toDragData()));
  const drag = new DragEvent("dragover", { dataTransfer, bubbles: true, cancelable: true });
  document.querySelector(LOG)?.dispatchEvent(drag);
  refuse([
    !drag.defaultPrevented && say("chat.refused"),
    tableUuidIn(foundry.applications.ux.TextEditor.implementation.getDragEventData(drag)) !== table.uuid &&
      say("chat.unread"),
    inChosenMode({ content: table.name })?.content !== table.name && say("chat.mode"),
  ]);
  return say("chat.passed");
}
