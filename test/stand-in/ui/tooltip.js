import { cleanHTML } from "../core/clean-html.js";
import { label } from "../core/i18n.js";
import { element } from "./element.js";

const DELAY_MS = 500;

let timer;

function show(target, html) {
  if (!target.isConnected) return;
  const tooltip = document.body.appendChild(element(`<aside id="tooltip" role="tooltip">${html}</aside>`));
  const { left, top, width } = target.getBoundingClientRect();
  tooltip.style.left = `${Math.max(0, left + (width - tooltip.offsetWidth) / 2)}px`;
  tooltip.style.top = `${Math.max(0, top - tooltip.offsetHeight - 5)}px`;
}

/** `data-tooltip` holds a string's key or HTML. */
addEventListener("pointerover", (event) => {
  clearTimeout(timer);
  document.getElementById("tooltip")?.remove();
  const target = event.target.closest("[data-tooltip]");
  if (target) timer = setTimeout(show, DELAY_MS, target, cleanHTML(label(target.dataset.tooltip)));
});
