import { strict } from "./strict.js";

let listeners = [];
let lastId = 0;

function run(listener, args) {
  if (listener.once) Hooks.off(listener.hook, listener.id);
  try {
    return listener.fn(...args);
  } catch (error) {
    console.error(`Error in a ${listener.hook} hook:`, error);
  }
}

const listenersOf = (hook) => listeners.filter((listener) => listener.hook === hook);

export const Hooks = strict("Hooks", {
  on(hook, fn, { once = false } = {}) {
    listeners.push({ hook, fn, once, id: ++lastId });
    return lastId;
  },
  once: (hook, fn) => Hooks.on(hook, fn, { once: true }),
  off(hook, fnOrId) {
    listeners = listeners.filter((l) => l.hook !== hook || (l.id !== fnOrId && l.fn !== fnOrId));
  },
  call: (hook, ...args) => listenersOf(hook).every((listener) => run(listener, args) !== false),
  callAll(hook, ...args) {
    for (const listener of listenersOf(hook)) run(listener, args);
    return true;
  },
});
