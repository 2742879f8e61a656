// Every change that can be made to a created dungeon, as plain data that can be saved or sent to another GM.
import type { Dungeon, Options } from "../../plan/model";
import { revealDoorway } from "../../edit/reveal";
import { explore, exploreAll, undoExplore, unexplored } from "../../plan/seen";
import { addLevel, rerollUnseen } from "../../edit/reroll";
import { restyle } from "../../edit/restyle";
import { settle, type Settler } from "../../edit/settle";
import { tablesFor } from "../generator/source";
import { rerollAsChosen, type RerollChoice } from "./reroll-dialog";

export type Order =
  | { action: "explore"; exit: string; byPlay?: boolean }
  | { action: "reveal"; doorway: string }
  | { action: "reroll"; room: string; choice: RerollChoice; editedPage?: "keep" | "replace" }
  | { action: "restyle"; looks: Options }
  | { action: "settle"; room: string; actor: Settler; editedPage: "keep" | "replace" }
  | { action: "undoExplore" | "exploreAll" | "rerollUnseen" | "addLevel" };

// A record, so that the compiler asks for every action. A saved order with any other is taken for damage.
// prettier-ignore
export const ACTIONS = Object.keys({
  explore: true, reveal: true, reroll: true, restyle: true, settle: true,
  undoExplore: true, exploreAll: true, rerollUnseen: true, addLevel: true,
} satisfies Record<Order["action"], true>);

interface Result {
  dungeon: Dungeon;
  /** The key of a string that says how it went, if not as usual. */
  remark?: string;
}

function unseenAgain(dungeon: Dungeon): Result {
  const copies = tablesFor({ ruleset: dungeon.ruleset, source: "world" });
  if (!copies.length) return { dungeon: rerollUnseen(dungeon) };
  return { dungeon: rerollUnseen(dungeon, copies), remark: "change.rerollUnseen.onCopies" };
}

/** The same order on the same plan has the same result, which is how an interrupted change is finished. */
export function resultOf(dungeon: Dungeon, order: Order): Result {
  switch (order.action) {
    case "explore":
      // Two doors may lead to one room.
      if (!unexplored(dungeon).includes(order.exit)) return { dungeon, remark: "change.known" };
      return { dungeon: explore(dungeon, order.exit) };
    case "reroll": {
      const rolled = rerollAsChosen(dungeon, order.room, order.choice);
      return { dungeon: rolled.dungeon, ...(rolled.keptShape && { remark: "change.keptShape" }) };
    }
    case "settle":
      return { dungeon: settle(dungeon, order.room, order.actor) };
    case "reveal":
      return { dungeon: revealDoorway(dungeon, order.doorway) };
    case "restyle":
      return { dungeon: restyle(dungeon, order.looks) };
    case "undoExplore":
      return { dungeon: undoExplore(dungeon) };
    case "exploreAll":
      return { dungeon: exploreAll(dungeon) };
    case "rerollUnseen":
      return unseenAgain(dungeon);
    case "addLevel":
      return { dungeon: addLevel(dungeon) };
  }
}
