/* global CONFIG, game */
// Other users' clients.
import { Hooks } from "../core/hooks.js";
import { userFor } from "./world.js";

const overTheWire = (data) => JSON.parse(JSON.stringify(data ?? null));

export function connect(key, connected) {
  userFor(key).active = connected;
  Hooks.callAll("userConnected", userFor(key), connected);
}

/** This page plays the other user's client for as long as the query takes. */
export async function queryUser(user, name, data) {
  const handler = CONFIG.queries[name];
  if (!user.active) throw new Error(`User [${user.id}] is not active`);
  const asker = game.user;
  await new Promise((resolve) => setTimeout(resolve));
  Object.assign(game, { user, userId: user.id });
  try {
    return overTheWire(await handler(overTheWire(data)));
  } finally {
    Object.assign(game, { user: asker, userId: asker.id });
  }
}
