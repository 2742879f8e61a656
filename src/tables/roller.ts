import { rollFormula } from "../dice/formula";
import { Stream } from "../dice/stream";
import type { Tables } from "./model";
import { walk, type Step } from "./walk";

/** A seeded stream that can roll on tables. */
export class Roller extends Stream {
  readonly #tables: Tables;

  constructor(tables: Tables, ...name: readonly (string | number)[]) {
    super(...name);
    this.#tables = tables;
  }

  chain(table: string, modifier?: number): Step[] {
    const chain = walk(this.#tables, { table, modifier });
    let next = chain.next();
    while (!next.done) next = chain.next(rollFormula(next.value, this));
    return next.value;
  }
}
