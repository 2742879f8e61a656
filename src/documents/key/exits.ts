import { distance, midpoint } from "../../plan/geometry";
import type { Doorway, Heading, Space } from "../../plan/model";
import { html, type Content } from "../../text/html";
import { t } from "../../text/translate";
import { compass, turned } from "./compass";
import type { Exit, Key } from "./key";
import type { Measures } from "./measures";
import { capitalised, element, table } from "./prose";
import { destination } from "./routes";

const [NORTH, WEST] = [0, 6] as const;

/** The side from which a wall's exits are counted. */
const countedFrom = (wall: Heading): Heading => (wall % 4 === 2 ? NORTH : WEST);

function along({ doorway, heading }: Exit): number {
  const [x, y] = midpoint(...doorway.sill);
  return countedFrom(heading) === NORTH ? y : x;
}

/** Names an exit's wall, and tells it from any others there. */
function wallOf(exit: Exit, sorted: readonly Exit[]): string {
  const row = sorted.filter(({ heading }) => heading === exit.heading);
  const [wall, place, first] = [capitalised(compass(exit.heading)), row.indexOf(exit) + 1, countedFrom(exit.heading)];
  if (row.length === 1) return wall;
  if (row.length > 3) return t("key.exits.nth", { wall, place, side: compass(first) });
  if (place === 1) return t("key.exits.end", { wall, side: compass(first) });
  if (place === row.length) return t("key.exits.end", { wall, side: compass(turned(first, 4)) });
  return t("key.exits.middle", { wall });
}

function wayOf({ id, kind, strength, lock, revealed, sill }: Doorway, measures: Measures): Content {
  const door = t(`key.exits.kinds.${kind}`);
  const words = [
    strength ? t(`key.exits.${strength}`, { door }) : door,
    (kind === "open" || kind === "arch") &&
      t("key.exits.wide", { wide: measures.cells(Math.round(distance(...sill))) }),
    lock && t(`key.exits.${lock}`),
    revealed && t("key.exits.revealed"),
    (kind === "gate" || kind === "portcullis") && t("key.exits.bars"),
  ];
  const text = capitalised(words.filter(Boolean).join(", "));
  if (kind !== "secret") return text;
  // prettier-ignore
  const button = html`<button type="button" data-tabledelve="reveal" data-doorway="${id}">${t("key.exits.reveal")}</button>`;
  return [element("strong", text), " ", button];
}

/** A space's exits, clockwise from north. */
export function exitsTable(key: Key, space: Space): Content {
  const exits = key.exitsOf(space).toSorted((a, b) => a.heading - b.heading || along(a) - along(b));
  const rows = exits.map((exit) => [
    wallOf(exit, exits),
    wayOf(exit.doorway, key.measures),
    destination(key, exit.beyond, space),
  ]);
  return table([t("key.exits.wall"), t("key.exits.way"), t("key.exits.leads")], rows);
}
