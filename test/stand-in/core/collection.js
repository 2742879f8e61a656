/** Foundry's Map, which iterates over its values. */
export class Collection extends Map {
  [Symbol.iterator]() {
    return this.values();
  }

  get contents() {
    return [...this.values()];
  }

  get(id, { strict = false } = {}) {
    if (strict && !this.has(id)) throw new Error(`The key ${id} does not exist in the collection`);
    return super.get(id);
  }

  getName(name) {
    return this.find((entry) => entry.name === name);
  }

  toJSON() {
    return this.contents;
  }
}

for (const method of ["filter", "find", "forEach", "map", "reduce", "some"]) {
  Collection.prototype[method] = function (...args) {
    return this.contents[method](...args);
  };
}
