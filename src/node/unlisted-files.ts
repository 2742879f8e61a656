// Release 0.1.0 left no list of what it wrote, so its files are known by how they open. These patterns are of that
// release, and do not follow later changes to the formats.
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { journalId, sceneId, tableId } from "../documents/ids";
import { render } from "../text/html";

/** A run wrote its files in one burst, so one that is this much later has been saved again. */
const BURST_MS = 60_000;
/** Enough for any seed and name that a command line can hold. */
const OPENING_BYTES = 2 ** 20;

const TEXT = String.raw`("(?:[^"\\\x00-\x1f]|\\["\\bfnrt]|\\u[\da-f]{4})*")`;
const PLAN = new RegExp(String.raw`^{\n {2}"schemaVersion": \d+,\n.*\n {2}"seed": ${TEXT},\n {2}"name": ${TEXT},\n`);
const SHEET = /^<svg xmlns="[^"]+" width="(\d+)" height="(\d+)" viewBox="[^"]+" role="img" aria-label="/;
const SCENE_SIZE = /\n {2}"width": (\d+),\n {2}"height": (\d+),\n[^]*?\n {4}"size": (\d+),/;

/** Whether a PNG is a sheet of this size, enlarged. An editor would have put chunks of its own after the header. */
function isPictureOf(png: Buffer, [width = 0, height = 0]: number[]): boolean {
  const zoom = Math.min(2.5, 8192 / Math.max(width, height));
  return (
    png.toString("latin1", 37, 41) === "IDAT" &&
    png.readUInt32BE(16) === Math.round(width * zoom) &&
    png.readUInt32BE(20) === Math.round(height * zoom)
  );
}

/** Those of `names` that a run wrote into `folder` without listing them. */
export function unlistedFiles(folder: string, names: readonly string[]): string[] {
  const bytesOf = (name: string): Buffer => (names.includes(name) ? readFileSync(join(folder, name)) : Buffer.of());
  const opening = (name: string): string => bytesOf(name).toString("utf8", 0, OPENING_BYTES);
  const numbersIn = (name: string, pattern: RegExp): number[] =>
    pattern.exec(opening(name))?.slice(1).map(Number) ?? [];
  const hasId = (name: string, id: string): boolean => opening(name).startsWith(`{\n  "_id": "${id}",\n`);

  const [, ...texts] = PLAN.exec(opening("dungeon.json")) ?? [];
  const [seed, title] = texts.map((text) => JSON.parse(text) as string);
  // Foundry exports a dungeon.json too, but never with a journal whose id comes from the seed.
  if (seed === undefined || !hasId("journal.json", journalId(seed))) return [];

  const isOfLevel = (level: number, ending: string): boolean => {
    const [name, scene] = [`level-${level}.${ending}`, `level-${level}.scene.json`];
    if (!hasId(scene, sceneId(seed, level))) return false;
    if (ending.endsWith("svg")) return SHEET.test(opening(name));
    if (ending.endsWith("png")) return isPictureOf(bytesOf(name), numbersIn(name.replace(/png$/, "svg"), SHEET));
    if (ending !== "dd2vtt") return true;
    const [width = 0, height = 0, grid = 1] = numbersIn(scene, SCENE_SIZE);
    const size = JSON.stringify({ x: Number((width / grid).toFixed(4)), y: Number((height / grid).toFixed(4)) });
    return opening(name).startsWith(`{"format":0.3,"resolution":{"map_origin":{"x":0,"y":0},"map_size":${size},`);
  };

  const isOurs = (name: string): boolean => {
    const [, level, ending] = /^level-([1-9]\d?)\.(scene\.json|(?:gm|player)\.(?:svg|png)|dd2vtt)$/.exec(name) ?? [];
    if (ending) return isOfLevel(Number(level), ending);
    const [, kind, depth = 0] = /^tables\/([a-z]+)(?:-(\d+))?\.json$/.exec(name) ?? [];
    if (kind) return hasId(name, tableId(seed, kind, Number(depth)));
    if (name === "dungeon.html") return opening(name).includes(`<title>${render(title)}</title>\n<style>\n@page`);
    return name === "dungeon.json" || name === "journal.json";
  };

  const savedAt = (name: string): number => statSync(join(folder, name)).mtimeMs;
  const latest = Math.min(savedAt("dungeon.json"), savedAt("journal.json")) + BURST_MS;
  return names.filter((name) => savedAt(name) <= latest && isOurs(name));
}
