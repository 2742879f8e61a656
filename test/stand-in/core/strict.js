// Names that promises, JSON and test tools look for on any object.
const PROBES = new Set(["then", "toJSON", "asymmetricMatch", "nodeType"]);

/** Logs as well as throws, so that a test fails even when the module catches the error. */
export function refuse(message) {
  console.error(`Stand-in: ${message}`);
  throw new Error(message);
}

/** Makes reading a member that `target` lacks an error. */
export function strict(label, target) {
  return new Proxy(target, {
    get(object, key, receiver) {
      if (typeof key === "symbol" || key in object || PROBES.has(key)) return Reflect.get(object, key, receiver);
      return refuse(`${label ?? receiver.constructor.name}.${key} is not modelled`);
    },
  });
}

/** A base class whose instances are strict. */
export class Strict {}
Object.setPrototypeOf(Strict.prototype, strict(null, {}));

export function refuseUnknown(label, object, known) {
  const unknown = Object.keys(object).find((key) => !known.includes(key));
  if (unknown) refuse(`${label} has no "${unknown}"`);
}
