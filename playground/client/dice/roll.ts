import { asData, asList, deepClone, escapeHTML, type Data } from "../../shared/data";
import { CONFIG } from "../config";
import { askForFaces } from "./resolver";
import { Die, OperatorTerm, parseFormula, TERMS, type RollTerm } from "./terms";

export class Roll {
  terms: RollTerm[];
  _evaluated = false;
  _total: number | undefined;

  constructor(
    formula = "",
    readonly data: Data = {},
    readonly options: Data = {},
  ) {
    if (typeof formula !== "string") throw new Error("A roll's formula must be a string");
    this.terms = parseFormula(formula);
  }

  static create(formula: string, data?: Data, options?: Data): Roll {
    return new (CONFIG.Dice.rolls[0] ?? Roll)(formula, data, options);
  }

  static validate(formula: string): boolean {
    try {
      return parseFormula(formula).length > 0;
    } catch {
      return false;
    }
  }

  /** The constructor gets the formula and the options again; the roll data is lost. */
  static fromData(data: Data): Roll {
    const Class = CONFIG.Dice.rolls.find(({ name }) => name === data.class);
    if (!Class)
      throw new Error(`Unable to recreate a ${String(data.class)}: it is not in CONFIG.Dice.rolls`);
    if (Class !== this) return Class.fromData(data);
    const roll = new this(String(data.formula), undefined, deepClone(asData(data.options)));
    roll.terms = asList(data.terms).map(
      (term) => new TERMS[term.class as keyof typeof TERMS](term),
    );
    roll._evaluated = data.evaluated === true;
    roll._total = data.total as number | undefined;
    return roll;
  }

  static fromJSON(json: string): Roll {
    return this.fromData(JSON.parse(json) as Data);
  }

  get formula(): string {
    return this.terms.map((term) => term.formula).join(" ");
  }

  get dice(): Die[] {
    return this.terms.filter((term) => term instanceof Die);
  }

  get total(): number | undefined {
    return this._total;
  }

  async evaluate({ allowInteractive = true } = {}): Promise<this> {
    if (this._evaluated)
      throw new Error(
        `The ${this.constructor.name} has already been evaluated and is now immutable`,
      );
    this._evaluated = true;
    // Foundry rolls asynchronously: no result is there before the promise resolves.
    await (allowInteractive ? askForFaces(this.dice) : undefined);
    let total = 0;
    let sign = 1;
    for (const term of this.terms.map((each) => each.evaluate())) {
      if (term instanceof OperatorTerm) sign = term.operator === "-" ? -1 : 1;
      else total += sign * Number(term.total);
    }
    this._total = total;
    return this;
  }

  async render({ isPrivate = false } = {}): Promise<string> {
    if (!this._evaluated) await this.evaluate();
    const [formula, total] = isPrivate ? ["???", "?"] : [escapeHTML(this.formula), this.total];
    return `<div class="dice-roll"><div class="dice-formula">${formula}</div><div class="dice-total">${total}</div></div>`;
  }

  toJSON(): Data {
    const { options, formula, total, _evaluated: evaluated } = this;
    const terms = this.terms.map((term) => term.toJSON());
    return { class: this.constructor.name, options, dice: [], formula, terms, total, evaluated };
  }
}
