import * as v from "valibot";
import * as f from "./fields.js";

const roll = v.pipe(
  v.unknown(),
  v.transform((value) => (typeof value === "string" ? value : JSON.stringify(value))),
  v.check((json) => JSON.parse(json).evaluated === true, "must be an evaluated Roll"),
);

export const ChatMessage = () =>
  v.strictObject({
    _id: f.id(null),
    type: f.choice(["base"], "base"),
    system: f.group({}),
    style: f.choice([0, 1, 2, 3], 0),
    author: f.id(null),
    timestamp: v.optional(v.number(), Date.now),
    flavor: f.string(),
    content: f.string(),
    speaker: f.group({ scene: f.id(null), actor: f.id(null), token: f.id(null), alias: v.optional(v.string()) }),
    whisper: f.list(f.id()),
    blind: f.boolean(),
    rolls: f.list(roll),
    sound: f.nonBlank(null),
    emote: f.boolean(),
    flags: f.flags,
    _stats: f.stats,
  });

export const Macro = () =>
  v.strictObject({
    _id: f.id(null),
    name: f.nonBlank(),
    type: f.choice(["script", "chat"], "chat"),
    author: f.id(null),
    img: f.image("icons/svg/dice-target.svg"),
    scope: f.choice(["global", "actors", "actor"], "global"),
    command: f.string(),
    folder: f.id(null),
    sort: f.integer(0),
    ownership: f.ownership(),
    flags: f.flags,
    _stats: f.stats,
  });
