import { cleanHTML } from "../core/clean-html.js";
import { i18n } from "../core/i18n.js";
import { refuse, refuseUnknown, strict } from "../core/strict.js";
import { escapeHTML } from "../core/utils.js";
import { element } from "./element.js";

const LIFETIME_MS = 5000;
const OPTIONS = ["permanent", "progress", "localize", "format", "console", "escape", "clean"];

/** Every notification so far: `{ type, message, progress, pct, active }`. */
export const notified = [];

/** A message is HTML. Only the values in `format` are escaped. */
function toHTML(message, { localize, format, escape = true, clean = true }) {
  let html = String(message);
  if (format) {
    const values = Object.entries(format).map(([name, value]) => [name, escape ? escapeHTML(value) : value]);
    html = i18n.format(html, Object.fromEntries(values));
  } else if (localize) html = i18n.localize(html);
  return clean ? cleanHTML(html) : html;
}

function notify(message, type = "info", options = {}) {
  refuseUnknown("A notification", options, OPTIONS);
  if (message instanceof Error && options.console !== false) console.error(message);
  const { progress = false, permanent = false } = options;
  const item = element(`<li class="notification ${type}${progress ? " progress" : ""}"><p></p></li>`);
  const record = { type, message: "", progress, pct: 0, active: true };
  const show = (text, how) => {
    item.firstChild.innerHTML = toHTML(text, how);
    record.message = item.textContent;
  };
  const remove = () => {
    item.remove();
    record.active = false;
  };
  const update = ({ pct = record.pct, message: text, ...how }) => {
    if (!progress || !(pct >= 0 && pct <= 1)) refuse("only a progress notification can be updated, with pct 0 to 1");
    if (text) show(text, how);
    record.pct = pct;
    item.style.setProperty("--pct", `${pct * 100}%`);
    if (pct === 1) setTimeout(remove, 500);
  };

  show(message, options);
  item.addEventListener("click", remove);
  document.getElementById("notifications").append(item);
  if (!progress && !permanent) setTimeout(remove, LIFETIME_MS);
  return strict("Notification", Object.assign(Object.create(record), { id: notified.push(record), update, remove }));
}

export const notifications = strict("ui.notifications", {
  notify,
  info: (message, options) => notify(message, "info", options),
  success: (message, options) => notify(message, "success", options),
  warn: (message, options) => notify(message, "warning", options),
  error: (message, options) => notify(message, "error", options),
  update: (notification, update) => notification.update(update),
  remove: (notification) => notification.remove(),
  has: (notification) => notification.active,
});
