import { runningGeneration } from "./module";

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
