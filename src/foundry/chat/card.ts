import { inert } from "../../documents/key/prose";
import type { RollRecord } from "../../tables/model";
import type { Html } from "../../text/html";
import { InputError } from "../../text/input-error";
import { t } from "../../text/translate";
import { templatesIn } from "../ui/module";

/** One table's line on a card. A shared card has no `roll`. */
interface Line {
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

interface Card {
  lines: Line[];
  onward?: Onward[];
  shareable?: boolean;
}

const signed = (modifier: number): string => `${modifier < 0 ? "−" : "+"} ${Math.abs(modifier)}`;

function rollContext({ die, total, modifier = 0, departures = [] }: NonNullable<Line["roll"]>): object {
  return {
    dice: inert(modifier ? t("chat.modified", { die, total, modifier: signed(modifier) }) : die),
    sum: String(total + modifier).replace("-", "−"),
    aside: departures.map((departure) => t(`key.rolls.departures.${departure}`)).join(" "),
  };
}

/** Foundry enriches a message whenever it is shown, so names go in as inert markup. */
export function renderCard({ lines, onward = [], shareable = false }: Card): Promise<string> {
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
