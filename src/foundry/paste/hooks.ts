import "./paste.css";
import { features } from "../api";

Hooks.on("renderRollTableDirectory", (_directory, element) => {
  if (!game.user.isGM || element.querySelector(".tabledelve-open")) return;
  const button = document.createElement("button");
  button.type = "button";
  button.className = "tabledelve-open";
  button.innerHTML = '<i class="fa-solid fa-paste" aria-hidden="true"></i>';
  button.append(game.i18n.localize("TABLEDELVE.paste.title"));
  button.addEventListener("click", async () => (await features()).openPaste());
  (element.querySelector(".header-actions") ?? element).append(button);
});
