// The world's one build. It is a world setting, which only a GM writes and every client reads, so it holds no secret.
import * as v from "valibot";
import { MODULE_ID } from "../../documents/flags";
import type { Party } from "../../plan/party";
import type { Build } from "../../rulesets/station/turns/model";
import { checkBuild } from "../../saved/build";
import { checkNotNewer } from "../../saved/migrate";
import { party } from "../../saved/plan-schema";
import { InputError } from "../../text/input-error";

const FORMAT = { field: "version", version: 1, migrations: [], newer: "mat.newer" };

/** What the generator's window held, and the station is stocked by at the end. */
export interface StockOptions {
  /** Blank for one that is rolled. */
  name: string;
  party?: Party;
  /** The compendiums to cast from. */
  packs: string[];
  tokens: boolean;
  /** Whether to roll on the world's copies of our tables. */
  copies: boolean;
}

/** A build, with all else that the world keeps of it. */
export interface Sitting {
  /** It becomes the station's instance, so that no build is created twice. */
  id: string;
  stocking: StockOptions;
  build: Build;
  /** The id of the last message whose moves were made. */
  last?: string;
}

const SITTING = v.looseObject({
  version: v.literal(FORMAT.version),
  id: v.pipe(v.string(), v.regex(/^\w{16}$/)),
  stocking: v.looseObject({
    name: v.string(),
    party: v.optional(party),
    packs: v.array(v.string()),
    tokens: v.boolean(),
    copies: v.boolean(),
  }),
  build: v.unknown(),
  last: v.optional(v.string()),
});

function read(text: string): Sitting {
  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), text);
  if (json.success) checkNotNewer(json.output, FORMAT);
  const saved = v.safeParse(SITTING, json.output);
  if (!saved.success) throw new InputError("mat.damaged", { cause: v.getDotPath(saved.issues[0]) ?? "JSON" });
  return { ...saved.output, build: checkBuild(saved.output.build) };
}

export const savedText = (): string => game.settings.get(MODULE_ID, "turns");

let known: { text: string; sitting?: Sitting } = { text: "" };

/** The same object until the build changes. Throws an `InputError` if it is damaged or newer. */
export function currentSitting(): Sitting | undefined {
  const text = savedText();
  if (text !== known.text) known = { text, sitting: text ? read(text) : undefined };
  return known.sitting;
}

/** Refuses if the build with that id has been finished, abandoned or replaced. */
export function sittingNamed(id: string): Sitting {
  const sitting = currentSitting();
  if (sitting?.id !== id) throw new InputError("mat.over");
  return sitting;
}

/** Without a sitting, the mat is cleared. */
export async function saveSitting(sitting?: Sitting): Promise<void> {
  await game.settings.set(MODULE_ID, "turns", sitting ? JSON.stringify({ ...sitting, version: FORMAT.version }) : "");
}
