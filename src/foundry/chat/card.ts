// Who sees a message. Foundry 14 renamed the option, its setting, its values and its helper; the types know only 13.
import { inert } from "../../documents/key/prose";
import type { RollRecord } from "../../tables/model";
import type { Html } from "../../text/html";
import { InputError } from "../../text/input-error";
import { t } from "../../text/translate";
import { runningGeneration, templatesIn } from "../ui/module";

/** One table's line on a card. A shared card has no `roll`. */
interface CardLine {
  table: string;
  result: Html;
  roll?: Pick<RollRecord, "die" | "total" | "modifier" | "departures">;
}

/** A button that goes on to the next room or passage. */
export interface Onward {
  name: string;
  uuid: string;
  modifier: number;
  amongCopies: boolean;
}

interface TableCard {
  lines: CardLine[];
  onward?: Onward[];
  shareable?: boolean;
}

const signed = (modifier: number): string => `${modifier < 0 ? "−" : "+"} ${Math.abs(modifier)}`;

function rollContext({ die, total, modifier = 0, departures = [] }: NonNullable<CardLine["roll"]>): object {
  return {
    dice: inert(modifier ? t("chat.modified", { die, total, modifier: signed(modifier) }) : die),
    sum: String(total + modifier).replace("-", "−"),
    aside: departures.map((departure) => t(`key.rolls.departures.${departure}`)).join(" "),
  };
}

/** Foundry enriches a message whenever it is shown, so names go in as inert markup. */
export function renderCard({ lines, onward = [], shareable = false }: TableCard): Promise<string> {
  return foundry.applications.handlebars.renderTemplate(templatesIn("chat")("card"), {
    lines: lines.map(({ table, result, roll }) => ({ table: inert(table), result, ...(roll && rollContext(roll)) })),
    onward: onward.map((button) => ({ ...button, label: inert(t("chat.onward", { table: button.name })) })),
    shareable,
  });
}

export const withDice = (content: string, rolls: Roll[]): ChatMessage.CreateData => ({
  content,
  rolls,
  sound: CONFIG.sounds.dice,
});

export async function post(data: ChatMessage.CreateData): Promise<void> {
  if (!(await ChatMessage.implementation.create(data))) throw new InputError("chat.stopped");
}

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
