const ID_CHARACTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
const ENTITIES = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" };

export const isPlainObject = (value) => value?.constructor === Object;

function mapValues(object, change) {
  const changed = { ...object };
  for (const key in changed) changed[key] = change(changed[key]);
  return changed;
}

export function randomID(length = 16) {
  return Array.from(crypto.getRandomValues(new Uint32Array(length)), (n) => ID_CHARACTERS[n % 62]).join("");
}

export function deepClone(value) {
  if (Array.isArray(value)) return value.map(deepClone);
  return isPlainObject(value) ? mapValues(value, deepClone) : value;
}

export const escapeHTML = (text) => String(text).replace(/[&<>"']/g, (character) => ENTITIES[character]);

export const isEmpty = (value) => Object.keys(value ?? {}).length === 0;

export const getProperty = (object, path) => path.split(".").reduce((part, key) => part?.[key], object);

export function setProperty(object, path, value) {
  const keys = path.split(".");
  const last = keys.pop();
  keys.reduce((part, key) => (part[key] ??= {}), object)[last] = value;
}

/** Turns dotted keys into nested objects, at every depth. */
export function expandObject(value) {
  if (Array.isArray(value)) return value.map(expandObject);
  if (!isPlainObject(value)) return value;
  const expanded = {};
  for (const [path, inner] of Object.entries(value)) setProperty(expanded, path, expandObject(inner));
  return expanded;
}

/** Objects merge and arrays are replaced. With `performDeletions`, "-=key" deletes and "==key" replaces. */
export function mergeObject(original, other = {}, { inplace = true, performDeletions = false } = {}) {
  const target = inplace ? original : deepClone(original);
  for (const [key, value] of Object.entries(expandObject(other))) {
    if (performDeletions && key.startsWith("-=")) delete target[key.slice(2)];
    else if (performDeletions && key.startsWith("==")) target[key.slice(2)] = value;
    else if (!isPlainObject(value)) target[key] = value;
    else target[key] = mergeObject(isPlainObject(target[key]) ? target[key] : {}, value, { performDeletions });
  }
  return target;
}

/** The parts of `other` that would change `original`. */
export function diffObject(original, other) {
  const changes = {};
  for (const [key, value] of Object.entries(other)) {
    if (key.startsWith("-=")) {
      if (key.slice(2) in original) changes[key] = value;
    } else if (isPlainObject(value) && isPlainObject(original[key])) {
      const inner = diffObject(original[key], value);
      if (!isEmpty(inner)) changes[key] = inner;
    } else if (JSON.stringify(value) !== JSON.stringify(original[key])) changes[key] = value;
  }
  return changes;
}
