import type { Row, Table } from "../../tables/model";
import { t } from "../../text/translate";
import type { Creature, Setting } from "./model";

/** The settings that ship: `default` is original, and `krull` is the source's example. */
export const SETTINGS = Object.values(
  import.meta.glob("../../../packs/settings.yaml", { eager: true, import: "default" }),
)[0] as { default: Setting; krull: Setting };

const rated = ({ name, mr }: Creature): string => (mr ? t("solo.rated", { name, mr }) : name);

/** Its encounters, mixed entries, specials, regions and ideas as tables with ids "setting.*", linked by `next`. */
export function settingTables({ name: setting, encounters, specials, regions, other }: Setting): Table[] {
  const table = (id: string, list: string, icon: string, rows: Omit<Row, "range">[]): Table => ({
    id: `setting.${id}`,
    name: t("solo.tables.name", { setting, list }),
    description: t("solo.tables.description", { setting }),
    icon: `icons/svg/${icon}.svg`,
    formula: `1d${rows.length}`,
    original: true,
    rows: rows.map((row, i) => ({ range: [i + 1, i + 1], ...row })),
  });
  const met = encounters.map((entry, i) => {
    const text = [entry.kinds?.length ? entry.name : rated(entry), entry.group && `(${entry.group})`]
      .filter(Boolean)
      .join(" ");
    return entry.kinds?.length ? { text, next: [{ table: `setting.kinds-${i + 1}` }] } : { text };
  });
  const special = { text: t("solo.tables.special"), next: [{ table: "setting.specials" }] };
  const rare = specials.map((entry) => {
    const text = entry.number ? `[[${entry.number}]] × ${rated(entry)}` : rated(entry);
    return { text: entry.once ? t("solo.tables.once", { text }) : text };
  });
  return [
    table("encounters", t("solo.tables.encounters"), "sword", [...met, special]),
    ...encounters.map(({ name, kinds = [] }, i) =>
      table(
        `kinds-${i + 1}`,
        name,
        "pawprint",
        kinds.map((kind) => ({ text: rated(kind) })),
      ),
    ),
    table("specials", t("solo.tables.specials"), "skull", rare),
    table(
      "regions",
      t("solo.tables.regions"),
      "mountain",
      regions.map(({ name, rank }) => ({ text: t("solo.ranked", { name, rank }) })),
    ),
    table(
      "other",
      t("solo.tables.other"),
      "book",
      other.map(({ text }) => ({ text })),
    ),
  ].filter(({ rows }) => rows.length);
}
