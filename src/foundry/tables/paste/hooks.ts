import "./paste.css";
import { api } from "../../api";
import { addSidebarButton } from "../../ui/launchers";

Hooks.on("renderRollTableDirectory", (_directory, element) => {
  addSidebarButton(element, "tabledelve-open", { label: "TABLEDELVE.paste.title", icon: "fa-paste", open: api.paste });
});
