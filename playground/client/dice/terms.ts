/** The terms of a roll: dice, numbers, and the signs between them. */
import { asData, deepClone, type Data } from "../../shared/data";
import { CONFIG } from "../config";

export abstract class RollTerm {
  readonly options: Data;
  _evaluated: boolean;

  constructor({ options, evaluated }: Data) {
    this.options = deepClone(asData(options));
    this._evaluated = evaluated === true;
  }

  abstract get expression(): string;
  abstract get total(): number | string | undefined;

  get flavor(): string {
    return typeof this.options.flavor === "string" ? this.options.flavor : "";
  }

  get formula(): string {
    return this.flavor ? `${this.expression}[${this.flavor}]` : this.expression;
  }

  evaluate(): this {
    this._evaluated = true;
    return this;
  }

  toJSON(): Data {
    const { _evaluated: evaluated, ...fields } = this as RollTerm;
    return deepClone({ class: this.constructor.name, evaluated, ...fields });
  }
}

export class Die extends RollTerm {
  readonly number: number;
  readonly faces: number;
  readonly modifiers: string[] = [];
  results: { result: number; active: boolean }[];
  /** How its faces were got, if not at random. */
  method: string | undefined;

  constructor(data: Data = {}) {
    super(data);
    this.number = Number(data.number ?? 1);
    this.faces = Number(data.faces ?? 6);
    this.results = deepClone(data.results ?? []) as Die["results"];
    this.method = data.method as string | undefined;
  }

  get expression(): string {
    return `${this.number}d${this.faces}`;
  }

  get values(): number[] {
    return this.results.filter(({ active }) => active).map(({ result }) => result);
  }

  get total(): number | undefined {
    return this._evaluated ? this.values.reduce((sum, value) => sum + value, 0) : undefined;
  }

  override evaluate(): this {
    if (this.number > 999) throw new Error("A term may not roll more than 999 dice.");
    while (this.results.length < this.number) {
      this.results.push({
        result: Math.ceil((1 - CONFIG.Dice.randomUniform()) * this.faces),
        active: true,
      });
    }
    return super.evaluate();
  }
}

export class NumericTerm extends RollTerm {
  readonly number: number;

  constructor(data: Data) {
    super(data);
    this.number = Number(data.number);
  }

  get expression(): string {
    return String(this.number);
  }

  get total(): number {
    return this.number;
  }
}

export class OperatorTerm extends RollTerm {
  readonly operator: string;

  constructor(data: Data) {
    super(data);
    this.operator = String(data.operator);
  }

  get expression(): string {
    return this.operator;
  }

  get total(): string {
    return this.operator;
  }
}

export const TERMS = { Die, NumericTerm, OperatorTerm };

const TERM = /\s*((?:[+-]\s*)*)(?:(\d*)d(\d+)|(\d+(?:\.\d+)?))(?:\[([^\]]*)\])?\s*/giy;

export function parseFormula(formula: string): RollTerm[] {
  const terms: RollTerm[] = [];
  let read = 0;
  for (const [text, signs = "", count, faces, number, flavor] of formula.matchAll(TERM)) {
    if (terms.length > 0 && !signs) break;
    const negative = signs.split("-").length % 2 === 0;
    if (negative || terms.length > 0)
      terms.push(new OperatorTerm({ operator: negative ? "-" : "+" }));
    const options = flavor ? { flavor } : {};
    terms.push(
      faces
        ? new Die({ number: count || 1, faces, options })
        : new NumericTerm({ number, options }),
    );
    read += text.length;
  }
  if (read < formula.trimEnd().length)
    throw new Error(`The playground cannot read the formula "${formula}"`);
  return terms;
}
