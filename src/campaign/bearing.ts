import { columnOf, directionTo, distance, rowOf, type Direction, type Square } from "../rulesets/solo/grid";
import { canPass, hasStairs, roomAt } from "../rulesets/solo/maze";
import type { Maze, MazeRoom } from "../rulesets/solo/model";
import { t } from "../text/translate";
import { waitingIn } from "./foes";
import type { Campaign, Delve } from "./model";
import { actionsOpen, waysOpen } from "./open";
import { standing } from "./party";
import { insideOf } from "./turn";

/** The press that carries play on, and why. */
export interface Bearing {
  press: Direction | "descend" | "ascend" | "enter" | "camp" | "rest" | "leave" | "face";
  text: string;
}

type Spot = Pick<Delve, "level" | "square">;

/** Where a walk ends, and its first step. */
type Walk = Spot & { first?: Bearing["press"] };

/** The shortest known walk to `target`, or without one to a square that has not been entered. */
function walkTo({ levels }: Maze, from: Spot, target?: MazeRoom): Walk | undefined {
  const queue: Walk[] = [{ level: from.level, square: from.square }];
  for (const { level, square, first } of queue) {
    const room = roomAt(levels[level - 1], square);
    if (room === target) return { level, square, first };
    if (!room) continue;
    const go = (to: Spot, press: Bearing["press"]): void => {
      if (!queue.some((seen) => seen.level === to.level && seen.square === to.square))
        queue.push({ ...to, first: first ?? press });
    };
    for (const link of levels[level - 1]?.links ?? []) {
      const to = link.from === square ? link.to : link.to === square ? link.from : undefined;
      const direction = to && directionTo(square, to);
      if (direction && canPass(link, square)) go({ level, square: to }, direction);
    }
    if (hasStairs(room)) go({ level: level + 1, square }, "descend");
    if (room.stairsUp) go({ level: level - 1, square }, "ascend");
  }
  return undefined;
}

function destinationOf({ adventure, sites }: Campaign): Square | undefined {
  if (!adventure || adventure.stage === "done") return undefined;
  if (adventure.stage === "start") return adventure.start;
  return adventure.stage === "guide" ? adventure.guide?.square : sites.find(({ id }) => id === adventure.site)?.square;
}

function overland(campaign: Campaign): Bearing | undefined {
  const [from, to] = [campaign.at, destinationOf(campaign)];
  if (!to) return undefined;
  if (to === from) return { press: "enter", text: t("soloPlay.bearing.here") };
  const leg = (by: number, less: Direction, more: Direction): string[] =>
    by ? [`${Math.abs(by)} ${t(`solo.directions.${by < 0 ? less : more}`)}`] : [];
  const legs = [
    ...leg(rowOf(to) - rowOf(from), "north", "south"),
    ...leg(columnOf(to) - columnOf(from), "west", "east"),
  ];
  const nearer = waysOpen(campaign).filter((way) => distance(way.to, to) < distance(from, to));
  const way = nearer.find(({ road }) => road) ?? nearer[0];
  return { press: way?.direction ?? "camp", text: t("soloPlay.bearing.away", { square: to, legs: legs.join(", ") }) };
}

/** Where to go next, from what the party knows. `campaign` is the visible copy. */
export function bearingOf(campaign: Campaign): Bearing | undefined {
  if (campaign.encounter) return undefined;
  const isBattered = campaign.party.some(({ con, attributes }) => con * 2 < attributes.CON);
  const isSafe = !waitingIn(campaign).length || !standing(campaign).length;
  if (isBattered && isSafe && actionsOpen(campaign).includes("rest"))
    return { press: "rest", text: t("soloPlay.bearing.rest") };
  if (!standing(campaign).length) return undefined;
  const inside = insideOf(campaign);
  if (!inside) return overland(campaign);
  const { maze, delve } = inside;
  const quarry = campaign.adventure?.site === delve.site ? campaign.adventure.target : undefined;
  const den = maze.levels
    .flatMap(({ rooms }) => rooms)
    .find(({ goal, waiting }) => goal && waiting?.some(({ name }) => name === quarry));
  if (den) return { press: walkTo(maze, delve, den)?.first ?? "face", text: t("soloPlay.bearing.quarry") };
  if (maze.goal?.found) return { press: "leave", text: t("soloPlay.bearing.out") };
  const on = walkTo(maze, delve)?.first;
  const isDeadEnd = !waysOpen(campaign).some(({ known }) => !known) && !actionsOpen(campaign).includes("descend");
  if (!on) return { press: "leave", text: t("soloPlay.bearing.out") };
  if (isDeadEnd) return { press: on, text: t("soloPlay.bearing.back") };
  if (!maze.goal) return undefined;
  // Each level down makes the goal's roll easier, until that is of level 1.
  const isEasierBelow = actionsOpen(campaign).includes("descend") && maze.goal.difficulty - delve.level > 1;
  // Where the way on from below leads back up, the party would go up and down for ever.
  const below = isEasierBelow && walkTo(maze, { level: delve.level + 1, square: delve.square });
  return below && below.level > delve.level
    ? { press: "descend", text: t("soloPlay.bearing.down") }
    : { press: on, text: t("soloPlay.bearing.on") };
}
