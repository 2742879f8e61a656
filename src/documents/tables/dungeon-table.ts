import type { Dungeon } from "../../plan/model";
import { themedKey } from "../../stocking/themes";
import { render, type Content } from "../../text/html";
import { t } from "../../text/translate";
import { documentId, tableId } from "../ids";
import { element, gmOnly, secretBlock } from "../key/prose";
import type { RollTableData } from "../roll-table";

const ICONS = { wandering: "pawprint", rumours: "tankard", treasure: "chest", room: "door-open-outline" };

interface Identity {
  instance: string;
  kind: keyof typeof ICONS;
  /** Of a wandering table. */
  level?: number;
}

/** Creation data for one of a dungeon's own RollTables. */
export interface DungeonTableData extends Omit<RollTableData, "results" | "flags"> {
  results: Omit<RollTableData["results"][number], "flags">[];
  flags: { tabledelve: Identity };
}

/** The words of one row. */
export interface Body {
  told: Content;
  forGM: Content;
}

export interface Odds {
  formula: string;
  rows: { range: [low: number, high: number]; body: Body }[];
}

export function evenOdds(bodies: readonly Body[]): Odds {
  return { formula: `1d${bodies.length}`, rows: bodies.map((body, i) => ({ range: [i + 1, i + 1], body })) };
}

/** Two dice, with the first of `bodies` at the top of the curve and the last at its foot. */
export function bellCurve(bodies: readonly Body[]): Odds {
  const faces = Math.max(2, Math.ceil((bodies.length + 1) / 2));
  const spare = 2 * faces - 1 - bodies.length;
  const below = bodies.filter((_, i) => i % 2).reverse();
  const rows = [...below, ...bodies.filter((_, i) => i % 2 === 0)].map((body, i): Odds["rows"][number] => ({
    range: [2 + i + (i > below.length ? spare : 0), 2 + i + (i >= below.length ? spare : 0)],
    body,
  }));
  return { formula: `2d${faces}`, rows };
}

export function dungeonTable({ name, lore }: Dungeon, identity: Identity, { formula, rows }: Odds): DungeonTableData {
  const { instance, kind, level = 0 } = identity;
  const img = `icons/svg/${ICONS[kind]}.svg`;
  return {
    _id: tableId(instance, kind, level),
    name: t("dungeonTables.name", {
      dungeon: name,
      table: t(themedKey(lore?.theme, `dungeonTables.${kind}.name`), { level }),
    }),
    img,
    description: element("p", t(themedKey(lore?.theme, `dungeonTables.${kind}.description`))).markup,
    formula,
    replacement: true,
    displayRoll: true,
    results: rows.map(({ range, body }) => ({
      _id: documentId("result", kind, level, range[0]),
      type: "text",
      name: "",
      description: render([
        element("p", body.told),
        secretBlock(documentId("secret", kind, level, range[0]), element("p", gmOnly(body.forGM))),
      ]),
      img,
      range,
      weight: range[1] - range[0] + 1,
      drawn: false,
    })),
    flags: { tabledelve: identity },
  };
}
