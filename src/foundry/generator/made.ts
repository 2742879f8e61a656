// The dungeons that the window has created, and the list of the latest one's documents.
import type { Dungeon } from "../../plan/model";
import { t } from "../../text/translate";
import { equal } from "../../util/equal";
import type { Listed } from "../ui/entries";
import { createdAs, instanceOf, levelOf, type Created } from "../world/instance";

export class Made {
  readonly #instances = new Map<Dungeon, string>();
  #latest?: string;

  add(dungeon: Dungeon, { journal }: Created): void {
    this.#latest = instanceOf(journal);
    this.#instances.set(dungeon, this.#latest);
  }

  /** What `dungeon` was created as, unless its scene or its key has been deleted since. */
  find(dungeon: Dungeon): Created | undefined {
    const [, instance] = [...this.#instances].findLast(([made]) => equal(made, dungeon)) ?? [];
    return instance === undefined ? undefined : createdAs(instance);
  }

  /** For the template. */
  get context(): object {
    const created = this.#latest === undefined ? undefined : createdAs(this.#latest);
    if (!created) return {};
    const { scenes, journal, tables } = created;
    // The heading names the dungeon, so the tables need not.
    const short = (name: string): string => name.replace(journal.name, "").replace(/^[\s:–—-]+|[\s:–—-]+$/g, "");
    const entry = ({ id, uuid }: Listed, label: string, icon: string): object => ({ id, uuid, label, icon });
    const made = {
      title: t("made.title", { name: journal.name }),
      entries: [
        ...tables.map((table) => entry(table, short(table.name) || table.name, "fa-table-list")),
        entry(journal, t("made.key"), "fa-book-open"),
        ...scenes.map((scene) =>
          entry(scene, scenes.length > 1 ? t("map.level", { number: levelOf(scene) }) : t("made.scene"), "fa-map"),
        ),
      ],
    };
    return { made };
  }
}
