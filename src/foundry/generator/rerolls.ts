// The rooms that the GM has rolled again in the preview. They are part of the draft, so any roll can be repeated.
import type { Dungeon } from "../../plan/model";
import { changeWhole } from "../../plan/seen";
import { t } from "../../text/translate";
import { rerollAsChosen, type RerollChoice } from "../dungeon/reroll-dialog";

export interface Reroll {
  room: string;
  choice: RerollChoice;
}

/** The dungeon after `reroll`, and what became of the room. One that other tables no longer give is passed over. */
export function afterReroll(dungeon: Dungeon, { room: id, choice }: Reroll): { dungeon: Dungeon; news: string } {
  let news = "";
  const changed = changeWhole(dungeon, (whole) => {
    const room = whole.levels.flatMap(({ rooms }) => rooms).find((known) => known.id === id);
    if (!room) return whole;
    const result = rerollAsChosen(whole, id, choice);
    const outcome = choice.how !== "shape" ? "contents" : result.keptShape ? "keptShape" : "whole";
    news = t(`generator.room.done.${outcome}`, { number: room.number });
    return result.dungeon;
  });
  return { dungeon: changed, news };
}
