// Who sees a message. Foundry 14 renamed the option, its setting, its values and its helper; the types know only 13.
import { runningGeneration } from "../ui/module";

type Mode = "publicroll" | "gmroll" | "blindroll" | "selfroll";

const optionName = (): "rollMode" => (runningGeneration() === 14 ? "messageMode" : "rollMode") as "rollMode";

const chosenMode = (): Mode => game.settings.get("core", optionName()) as Mode;

/** The mode chosen under the chat log, as an option for Foundry's own draw. */
export const modeOption = (): { rollMode: Mode } => ({ [optionName()]: chosenMode() }) as { rollMode: Mode };

export const isBlind = (): boolean => chosenMode().startsWith("blind");

export function inChosenMode(data: ChatMessage.CreateData): ChatMessage.CreateData {
  const helper = (runningGeneration() === 14 ? "applyMode" : "applyRollMode") as "applyRollMode";
  return ChatMessage.implementation[helper](data, chosenMode());
}

/** Blind for a player, who would otherwise read their own whisper. */
export function forGMs(data: ChatMessage.CreateData): ChatMessage.CreateData {
  const whisper = game.users.filter(({ isGM }) => isGM).map(({ id }) => id);
  return { ...data, whisper, blind: !game.user.isGM };
}
