// Where what Foundry stored differs from what it was sent. Fields that it added do not count.
import { quote } from "../../text/input-error";
import { parsed } from "../ui/markup";
import { say } from "./check";

const TOLERANCE = 1e-6;
const MARKUP = /\.(text\.content|description)$/;

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === "object" && value !== null;

/** Foundry tidies HTML, so only its words and the anchors of our buttons must be the same. */
function gistOf(markup: string): string {
  const body = parsed(markup);
  return `${body.querySelectorAll("[data-exit], [data-doorway]").length} ${body.textContent?.replace(/\s+/g, "")}`;
}

function isAlike(path: string, sent: unknown, stored: unknown): boolean {
  if (sent === stored) return true;
  if (typeof sent === "number" && typeof stored === "number") return Math.abs(sent - stored) < TOLERANCE;
  return typeof sent === "string" && typeof stored === "string" && MARKUP.test(path) && gistOf(sent) === gistOf(stored);
}

function listFaults(path: string, sent: readonly unknown[], stored: readonly unknown[]): string[] {
  if (sent.length !== stored.length) return faultsIn(`${path}.length`, sent.length, stored.length);
  const byId = new Map(stored.filter(isObject).map((child) => [child._id, child]));
  return sent.flatMap((item, i) => {
    if (!isObject(item) || !item._id) return faultsIn(path, item, stored[i]);
    return byId.has(item._id) ? faultsIn(path, item, byId.get(item._id)) : [say("create.lost", { path })];
  });
}

/** Each fault is a sentence that begins with the field's path, such as "Scene.walls.c". */
export function faultsIn(path: string, sent: unknown, stored: unknown): string[] {
  if (Array.isArray(sent) && Array.isArray(stored)) return listFaults(path, sent, stored);
  if (isObject(sent) && isObject(stored)) {
    return Object.entries(sent).flatMap(([key, value]) => faultsIn(`${path}.${key}`, value, stored[key]));
  }
  if (sent === undefined || isAlike(path, sent, stored)) return [];
  return [say("create.field", { path, sent: quote(sent), stored: quote(stored) })];
}
