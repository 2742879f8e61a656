// What an edit does to pages that the GM has edited. Their text is never changed.
import { ourFlags } from "../../documents/flags";
import { documentId, journalId, pageId } from "../../documents/ids";
import { keyedSpaces, keyOf } from "../../documents/key/key";
import type { Dungeon } from "../../plan/model";
import { t } from "../../text/translate";
import { pagesOf, type StoredData, type World, type Write } from "../world";

function pageNames(dungeon: Dungeon, instance: string): Map<string, string> {
  return new Map(
    dungeon.levels.flatMap((level) => {
      const key = keyOf(dungeon, level, instance);
      return keyedSpaces(level).map((space) => [pageId(space.id), key.nameOf(space)] as const);
    }),
  );
}

/** A page follows its room's name, as the index and the links do, unless the GM has given it another. */
export function renaming(world: World, instance: string, before: Dungeon, after: Dungeon): Write {
  const [address, old, names] = [pagesOf(journalId(instance)), pageNames(before, instance), pageNames(after, instance)];
  const outdated = world
    .list(address)
    .filter(({ _id, name }) => name === old.get(_id) && name !== (names.get(_id) ?? name));
  return { action: "update", address, documents: outdated.map(({ _id }) => ({ _id, name: names.get(_id) })) };
}

/**
 * An undo leaves edited pages behind. Once the unseen rooms are rolled again those describe nothing, so they become
 * pages of the GM's own, and the new rooms get new ones. `wanted` are the ids of the pages that are still in the key.
 */
export function settingAside(world: World, instance: string, after: Dungeon, wanted: ReadonlySet<string>): Write[] {
  const address = pagesOf(journalId(instance));
  const left = world.list(address).filter((page) => ourFlags(page).stamp && !wanted.has(page._id));
  const ownCopy = ({ _stats, flags, ...page }: StoredData): StoredData => {
    const { tabledelve, ...others } = flags as Record<string, unknown>;
    const _id = documentId(page._id, "aside", after.rerolls ?? 0);
    return { ...page, _id, name: t("change.asideName", { name: String(page.name) }), flags: others };
  };
  return [
    { action: "create", address, documents: left.map(ownCopy) },
    { action: "delete", address, documents: left },
  ];
}
