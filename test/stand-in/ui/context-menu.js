import { label } from "../core/i18n.js";
import { generation } from "../core/release.js";
import { refuseUnknown } from "../core/strict.js";
import { escapeHTML } from "../core/utils.js";
import { element } from "./element.js";

const [TEXT, SHOWN, ACT] = generation >= 14 ? ["label", "visible", "onClick"] : ["name", "condition", "callback"];

const closeMenu = () => document.getElementById("context-menu")?.remove();

/** An entry with the keys of this generation. */
export const menuEntry = (text, icon, shown, act) => ({
  [TEXT]: text,
  icon: `<i class="fa-solid ${icon}"></i>`,
  [SHOWN]: shown,
  [ACT]: (...args) => act(args.at(-1)),
});

function menuItem(entry, target) {
  const { icon = "" } = entry;
  const iconHTML = generation >= 14 && !icon.startsWith("<") ? `<i class="${icon}"></i>` : icon;
  const item = element(`<li class="context-item">${iconHTML}<span>${escapeHTML(label(entry[TEXT]))}</span></li>`);
  item.addEventListener("click", (event) => (generation >= 14 ? entry.onClick(event, target) : entry.callback(target)));
  return item;
}

export function attachContextMenu(container, selector, entries) {
  for (const entry of entries) {
    refuseUnknown(`A context menu entry on ${generation}`, entry, [TEXT, SHOWN, ACT, "icon", "classes", "group"]);
  }
  container.addEventListener("contextmenu", (event) => {
    const target = event.target.closest(selector);
    if (!target) return;
    event.preventDefault();
    closeMenu();
    const shown = entries.filter(({ [SHOWN]: test = true }) => (typeof test === "function" ? test(target) : test));
    if (!shown.length) return;
    const menu = document.body.appendChild(element(`<nav id="context-menu"><menu class="context-items"></menu></nav>`));
    menu.firstChild.append(...shown.map((entry) => menuItem(entry, target)));
    menu.style.left = `${Math.min(event.clientX, innerWidth - menu.offsetWidth)}px`;
    menu.style.top = `${Math.min(event.clientY, innerHeight - menu.offsetHeight)}px`;
  });
}

addEventListener("click", closeMenu);
