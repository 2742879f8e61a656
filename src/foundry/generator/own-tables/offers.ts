// What a slot's list offers, for those who do not drag.
import { MODULE_ID, ourFlags } from "../../../documents/flags";
import type { SourceSlot } from "../../../tables/source";
import { t } from "../../../text/translate";
import type { Named } from "../../world/uuid";

type Group = [label: string, entries: Named[]];

const packsOf = (kind: string): (typeof game.packs.contents)[number][] =>
  game.packs.filter(({ documentName, metadata }) => documentName === kind && metadata.packageName !== MODULE_ID);

function tableGroups(): Group[] {
  const own = game.tables.filter((table) => !ourFlags(table).instance && !ourFlags(table).id);
  return [
    [t("own.groups.tables"), own as Named[]],
    ...packsOf("RollTable").map((pack): Group => [pack.title, [...pack.index] as unknown as Named[]]),
  ];
}

function actorGroups(): Group[] {
  const packs = packsOf("Actor").map(({ title, collection }) => ({ name: title, uuid: `Compendium.${collection}` }));
  return [
    [t("own.groups.folders"), game.folders.filter(({ type }) => type === "Actor") as Named[]],
    [t("own.groups.packs"), packs],
  ];
}

export function offersFor(slot: SourceSlot): HTMLOptGroupElement[] {
  return [...(slot === "creatures" ? actorGroups() : []), ...tableGroups()]
    .filter(([, entries]) => entries.length)
    .map(([label, entries]) => {
      const group = Object.assign(document.createElement("optgroup"), { label });
      const sorted = entries.toSorted((a, b) => a.name.localeCompare(b.name));
      group.append(...sorted.map(({ name, uuid }) => new Option(name, uuid)));
      return group;
    });
}
