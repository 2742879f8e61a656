// The buttons and menu entries that we add to Foundry's own interface.
import { MODULE_ID } from "../../documents/flags";
import { runningGeneration } from "./module";

interface Launcher {
  /** A full string key. */
  label: string;
  /** A Font Awesome class, such as "fa-dungeon". */
  icon: string;
  open(): Promise<unknown>;
}

/** Does nothing if `place` has a button of that class, since an application may be rendered only in part. */
export function addButton(place: Element, className: string, { label, icon, open }: Launcher): void {
  if (place.querySelector(`.${className}`)) return;
  const button = Object.assign(document.createElement("button"), { type: "button", className });
  button.innerHTML = `<i class="fa-solid ${icon}" aria-hidden="true"></i>`;
  button.append(game.i18n.localize(label));
  button.addEventListener("click", open);
  place.append(button);
}

/** For GMs, at the head of a sidebar tab. */
export function addSidebarButton(tab: HTMLElement, className: string, launcher: Launcher): void {
  if (game.user.isGM) addButton(tab.querySelector(".header-actions") ?? tab, className, launcher);
}

/** For GMs, among the module's settings. Its strings are `<words>.title`, `.menu.label` and `.menu.hint`. */
export function addSettingsButton(key: string, words: string, { icon, open }: Omit<Launcher, "label">): void {
  /** Foundry wants a menu's class at once, and the window is loaded on first use. */
  class Opener extends foundry.applications.api.ApplicationV2 {
    override async render(): Promise<this> {
      await open();
      return this;
    }
  }

  game.settings.registerMenu(MODULE_ID, key, {
    name: `${words}.title`,
    label: `${words}.menu.label`,
    hint: `${words}.menu.hint`,
    icon: `fa-solid ${icon}`,
    type: Opener,
    restricted: true,
  });
}

interface MenuEntry {
  /** A full string key. */
  label: string;
  /** A Font Awesome class, such as "fa-dungeon". */
  icon: string;
  visible(row: HTMLElement): boolean;
  choose(row: HTMLElement): unknown;
}

/** The sidebar's rows have an entry id, and those of the navigation bar a scene id. */
export const sceneAt = ({ dataset }: HTMLElement): Scene | undefined =>
  game.scenes.get(dataset.entryId ?? dataset.sceneId ?? "");

/** A context menu's entry, whose keys differ between the generations. */
export function menuEntry({ label, icon: name, visible, choose }: MenuEntry): object {
  const icon = `<i class="fa-solid ${name}"></i>`;
  return runningGeneration() === 14
    ? { label, icon, visible, onClick: (_event: Event, row: HTMLElement) => choose(row) }
    : { name: label, icon, condition: visible, callback: choose };
}
