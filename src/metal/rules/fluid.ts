/* All that each fluid effect does. Other files read this table, and never ask for an effect by name. */
import { sum } from "../../platform/core/numbers";
import { refuse } from "../../platform/core/refusal";
import type { Skill } from "./skills";

/** The fluid effects, indexed by the exal test's number of qualities. */
export const FLUID_EFFECTS = [
  "sparks",
  "flashes",
  "reinforcement",
  "vortex",
  "backwash",
  "lightning",
  "stagnation",
  "pocket",
  "blaze",
  "breach",
  "storm",
] as const;
export type FluidEffect = (typeof FLUID_EFFECTS)[number];

/** What an effect does to those that it reaches. `radius` is in metres, or null for the whole zone. */
export type Harm =
  | { kind: "damage"; radius: number | null; bearers: number | "spared"; others: number }
  /** No damage: each victim is destroyed or transformed. */
  | { kind: "storm"; radius: number };

/** What an effect goes on doing until the exal dissipates. */
export interface LastingRule {
  /** The exal loses no die at the end of a passe. */
  stopsDecay?: boolean;
  /** The exal outlives its scene, at one die less a day. */
  survivesDays?: boolean;
  /** The exal's tests no longer cost it a die per quality. */
  keepsDice?: boolean;
  /** Damage to a bearer who triggers an active power. */
  burn?: number;
}

export interface FluidRule {
  harm?: Harm;
  lasting?: LastingRule;
  doublesExal?: boolean;
  /** Marks the scene as a pocket of fluid. */
  leavesPocket?: boolean;
  /** The test that a bearer must pass to keep their maintained powers. */
  maintenanceTest?: { skill: Skill; difficulty: number };
  /** Whether the effect brings a creature, which the GM creates from the card. */
  incarnates?: boolean;
}

const RULES = {
  sparks: {},
  flashes: { harm: { kind: "damage", radius: null, bearers: "spared", others: 1 } },
  reinforcement: { lasting: { stopsDecay: true, survivesDays: true } },
  vortex: { lasting: {}, doublesExal: true },
  backwash: { maintenanceTest: { skill: "bearer", difficulty: -2 } },
  lightning: { harm: { kind: "damage", radius: 15, bearers: 3, others: 5 } },
  stagnation: { lasting: { keepsDice: true } },
  pocket: { leavesPocket: true },
  blaze: { lasting: { burn: 3 } },
  breach: { incarnates: true },
  storm: { harm: { kind: "storm", radius: 10 }, leavesPocket: true },
} satisfies Record<FluidEffect, FluidRule>;

export const FLUID_RULES: Readonly<Record<FluidEffect, FluidRule>> = RULES;

/** The effects whose entry has a `lasting` rule. */
export type Lasting = {
  [Effect in FluidEffect]: (typeof RULES)[Effect] extends { lasting: LastingRule } ? Effect : never;
}[FluidEffect];

export const isLasting = (effect: FluidEffect): effect is Lasting =>
  FLUID_RULES[effect].lasting !== undefined;

export const LASTING: readonly Lasting[] = FLUID_EFFECTS.filter(isLasting);

export const lastingRules = (effects: readonly Lasting[]): LastingRule[] =>
  effects.map((effect) => RULES[effect].lasting);

export const burnDamage = (effects: readonly Lasting[]): number =>
  sum(lastingRules(effects).map(({ burn = 0 }) => burn));

/** The effect with this number, as cards and hooks give it. */
export const effectOf = (effect: number): FluidEffect =>
  FLUID_EFFECTS[effect] ?? refuse("unknownChoice", { field: "effect", value: effect });

/**
 * The damage that a victim would take. A bearer whom the effect spares, but whom the GM picks anyway, takes a
 * non-bearer's.
 */
export function harmDamage(harm: Harm & { kind: "damage" }, bearer: boolean): number {
  return bearer && harm.bearers !== "spared" ? harm.bearers : harm.others;
}

/**
 * Whether an effect reaches someone. `distance` is null when it cannot be measured, and the GM then picks the victims.
 */
export function isStruck(harm: Harm, bearer: boolean, distance: number | null): boolean {
  if (bearer && harm.kind === "damage" && harm.bearers === "spared") return false;
  if (harm.radius === null) return true;
  // The margin absorbs rounding for a token that stands exactly on the circle.
  return distance !== null && distance <= harm.radius + 1e-6;
}
