import "./sources.css";
import { features } from "../../api";
import { MODULE_ID, ourFlags } from "../../ui/module";
import { droppedUuid } from "../../ui/dropped";

Hooks.once("init", () => {
  game.settings.register(MODULE_ID, "themes", { scope: "world", config: false, type: String, default: "" });
});

Hooks.on("renderJournalEntryPageSheet", (sheet, element) => {
  const page = sheet.document as JournalEntryPage;
  const { instance, solo } = ourFlags(page.parent ?? undefined);
  // In the page's editor, a drop makes a link.
  if (!game.user.isGM || instance === undefined || solo || element.querySelector("prose-mirror")) return;
  element.ondragover = (event) => event.preventDefault();
  element.ondrop = async (event) => {
    const uuid = droppedUuid(event);
    if (!uuid) return;
    event.preventDefault();
    await (await features()).dropOnPage(page, uuid);
  };
});
