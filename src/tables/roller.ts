import { rollFormula } from "../dice/formula";
import { Stream } from "../dice/stream";
import type { Tables } from "./model";
import { walk, type Step, type Walk } from "./walk";

/** A seeded stream that can roll on tables. */
export class Roller extends Stream {
  readonly #tables: Tables;

  constructor(tables: Tables, ...name: readonly (string | number)[]) {
    super(...name);
    this.#tables = tables;
  }

  /** Rolls all the dice that a walk asks for. */
  drive<T>(steps: Walk<T>): T {
    let next = steps.next();
    while (!next.done) next = steps.next(rollFormula(next.value, this));
    return next.value;
  }

  chain(table: string, modifier?: number): Step[] {
    return this.drive(walk(this.#tables, { table, modifier }));
  }
}
