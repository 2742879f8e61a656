import { refuse, refuseUnknown, Strict } from "./strict.js";

const DICE = /(\d*)d(\d+)/gi;

let fixed = [];

/** The faces that the next dice show, one a die. After those, dice are random again. */
export function fixDice(...faces) {
  fixed = faces;
}

function rollDie(faces) {
  const result = fixed.shift() ?? 1 + Math.floor(Math.random() * faces);
  return result <= faces ? result : refuse(`a d${faces} cannot show ${result}`);
}

/** Dice and arithmetic, without modifiers such as "kh". */
export class Roll extends Strict {
  dice = [];
  total = undefined;
  _evaluated = false;

  constructor(formula, data = {}, options = {}) {
    super();
    if (!Roll.validate(formula)) throw new Error(`Unresolved StringTerm ${formula} requested for evaluation`);
    Object.assign(this, { formula, data, options });
  }

  static validate = (formula) => /^[\d\s()*+-]+$/.test(formula.replace(DICE, "1"));

  static create = (...args) => new Roll(...args);

  static fromJSON(json) {
    const { formula, options, total, terms } = JSON.parse(json);
    return Object.assign(new Roll(formula, {}, options), { total, dice: terms, _evaluated: true });
  }

  async evaluate(options = {}) {
    refuseUnknown("Roll#evaluate", options, ["minimize", "maximize", "allowInteractive"]);
    if (this._evaluated) throw new Error("The Roll has already been evaluated and is now immutable");
    const face = (faces) => (options.minimize ? 1 : options.maximize ? faces : rollDie(faces));
    const sums = this.formula.replace(DICE, (_, count, sides) => {
      const [number, faces] = [Number(count || 1), Number(sides)];
      const results = Array.from({ length: number }, () => ({ result: face(faces), active: true }));
      this.dice.push({ number, faces, results });
      return results.reduce((sum, { result }) => sum + result, 0);
    });
    return Object.assign(this, { total: new Function(`return ${sums}`)(), _evaluated: true });
  }

  reroll(options) {
    return new Roll(this.formula, this.data, this.options).evaluate(options);
  }

  toJSON() {
    const { formula, options, total, dice: terms, _evaluated: evaluated } = this;
    return { class: "Roll", formula, options, terms, total, evaluated };
  }
}
