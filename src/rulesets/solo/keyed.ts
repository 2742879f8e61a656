// What a maze's room holds, in the words of the key.
import type { Content } from "../../plan/model";
import type { Creatures, Entry, Stock } from "../../plan/stock";
import { t } from "../../text/translate";
import { directionTo } from "./grid";
import type { CreatureGroup, Maze, MazeLevel, MazeRoom, RoomFeature, Treasure } from "./model";
import { treasureInWords } from "./treasure";

const say = (key: string, values = {}): string => t(`maze.${key}`, values);
const joined = (...sentences: (string | false | undefined)[]): string =>
  sentences
    .flatMap((words) => words || [])
    .map((words) => (/[.!?…”]$/.test(words) ? words : `${words}.`))
    .join(" ");

function creaturesOf({ name, mr, count }: CreatureGroup): Creatures {
  const reaction = mr ? say("hostile", { target: mr + 1 }) : say("event");
  return {
    name: mr ? t("solo.rated", { name, mr }) : name,
    count,
    activity: say("waiting"),
    reaction,
    wandering: { activity: say("prowling"), reaction },
  };
}

function entryOf({ kind, name, text, attribute, done }: RoomFeature, level: number): Entry {
  return { name, text: joined(text, attribute && say(done ? `done.${kind}` : "test", { attribute, level })) };
}

function hoardOf(treasure: Treasure): Entry[] {
  const { coins, gems, items } = treasure;
  const money = coins || gems.length || !items.length ? [{ name: treasureInWords({ ...treasure, items: [] }) }] : [];
  return [
    ...money,
    ...items.map(({ name, text, curse }) => ({ name, text: joined(text, curse && say("cursed", { curse })) })),
  ];
}

export function stockOf(maze: Maze, { number, links }: MazeLevel, room: MazeRoom): Stock {
  const { square, name, text, note, encounter, features } = room;
  const trap = features.find(({ kind }) => kind === "trap");
  const hoards = features.filter(({ treasure }) => treasure);
  const ours = links.filter(({ from, to }) => from === square || to === square);
  const finds = [
    ...(room.goal && maze.goal ? [{ heading: say("headings.goal"), name: maze.goal.name }] : []),
    ...features
      .filter(({ kind }) => kind === "obstacle" || kind === "clue" || kind === "furniture")
      .map((feature) => ({ heading: say(`headings.${feature.kind}`), ...entryOf(feature, number) })),
    ...ours
      .filter(({ from, kind }) => kind === "walled" && from === square)
      .map(({ to }) => ({
        heading: say("headings.walled"),
        name: say("walled", { direction: t(`solo.directions.${directionTo(square, to)}`) }),
      })),
  ];
  const hidden = say(hoards.every(({ done }) => done) ? "taken" : encounter ? "guarded" : "unguarded");
  const items = hoards.flatMap(({ treasure }) => (treasure ? hoardOf(treasure) : []));
  return {
    title: name,
    ...(text && { readAloud: text }),
    ...(note && { note }),
    ...(encounter && { creatures: creaturesOf(encounter) }),
    ...(trap && { trap: entryOf(trap, number) }),
    ...(items.length > 0 && { treasure: { items, hidden } }),
    ...(finds.length > 0 && { finds }),
    ...(ours.some(({ kind }) => kind === "secret") && { secret: say("secret", { level: number }) }),
    rolls: [],
  };
}

export function contentsOf({ creatures, treasure, trap, finds }: Stock, hasSecretDoor: boolean): Content[] {
  const held: Record<Content, unknown> = { creatures, treasure, trap, secret: hasSecretDoor, special: finds };
  return (Object.keys(held) as Content[]).filter((content) => held[content]);
}
