// A dungeon.json in the generator's window.
import { readDungeonFile } from "../../exports/files";
import type { Dungeon } from "../../plan/model";
import { wholeOf } from "../../plan/seen";
import { MAX_LEVELS, MAX_ROOMS } from "../../rulesets/request";
import { decodeText } from "../../text/decode";
import { InputError } from "../../text/input-error";
import { failureOf } from "../ui/notify";
import { fieldsFor, withRuleset, type Draft } from "./draft";
import type { PreviewRoller } from "./roller";

const MAX_MEGABYTES = 200;

/** The fields show what the file holds, so that "Roll again" gives another of its kind. */
function draftFor(draft: Draft, opened: Dungeon): Draft {
  const { ruleset, seed, options, levels } = wholeOf(opened);
  const has = fieldsFor(ruleset);
  const count = (value: number, most: number): string => String(Math.max(1, Math.min(value, most)));
  return {
    ...withRuleset({ ...withRuleset(draft, ruleset), options }, ruleset),
    ...(has.rooms && { rooms: count(levels[0]?.rooms.length ?? 0, MAX_ROOMS) }),
    ...(has.levels && { levels: count(levels.length, MAX_LEVELS) }),
    name: "",
    seed,
    explore: opened.exploration !== undefined,
  };
}

async function read(file: File): Promise<Dungeon> {
  if (file.size > MAX_MEGABYTES * 2 ** 20) throw new InputError("dungeonFile.large", { max: MAX_MEGABYTES });
  return readDungeonFile(await decodeText(new Uint8Array(await file.arrayBuffer())));
}

/**
 * Lets the GM pick a file for the preview. If it cannot be read, `fail` is told why and the draft stays.
 * A detached window has a `page` of its own, and a browser opens a file input only in the page that was clicked.
 */
export function askToOpen(page: Document, roller: PreviewRoller, fail: (message: string) => void): void {
  const input = Object.assign(page.createElement("input"), { type: "file", accept: ".json,application/json" });
  input.onchange = async () => {
    const file = input.files?.[0];
    if (!file) return;
    try {
      const opened = await read(file);
      roller.open(draftFor(roller.draft, opened), opened);
    } catch (error) {
      fail(failureOf("opening.failed", error));
    }
  };
  input.click();
}
