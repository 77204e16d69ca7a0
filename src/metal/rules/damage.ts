import { checkChoice, checkList, checkWhole, sum } from "../../platform/core/numbers";
import { refuse } from "../../platform/core/refusal";
import { DEFAULT_LINES, lineEnds, payEffort } from "./counters";
import { FELLING_OVERRUN, overrunLine, type State } from "./overrun";
import type { Outcome } from "./test";

export interface DamageInput {
  attack: Outcome;
  menace: number;
  defence: Outcome | null;
  cover: number;
  /** Whether cover counts even when the defence fails or is absent. */
  coverAlways?: boolean;
}

function checkOutcome(field: string, outcome: Outcome): void {
  checkChoice(field, outcome?.success, [true, false]);
  checkWhole("qualities", outcome.qualities);
}

export function defenceTotal({
  defence,
  cover,
  coverAlways = false,
}: Omit<DamageInput, "attack" | "menace">): number {
  if (defence?.success) return defence.qualities + cover;
  return coverAlways ? cover : 0;
}

export function conflictDamage(input: DamageInput): number {
  checkOutcome("attack", input.attack);
  if (input.defence) checkOutcome("defence", input.defence);
  checkWhole("cover", input.cover);
  checkWhole("menace", input.menace);
  return damageOf(input);
}

/** Like `conflictDamage`, but does not check its input. */
export function damageOf(input: DamageInput): number {
  const force = input.attack.qualities + input.menace;
  return input.attack.success ? Math.max(0, force - defenceTotal(input)) : 0;
}

const overrunOf = (damage: number, rupture: number): number =>
  Math.max(0, checkWhole("damage", damage) - checkWhole("rupture", rupture));

export interface CharacterHitInput {
  effort: number;
  fatigue: number;
  rupture: number;
  damage: number;
  fatigueBoxes?: number;
  /** Whether the hit is in a social conflict whose worst outcome is `defeated`. */
  bloodless?: boolean;
}

export interface CharacterHit {
  effort: number;
  fatigue: number;
  overrun: number;
  notedLoss: number;
  stabilisationHours: number;
  sequel: boolean;
  longHealing: boolean;
  state: State | "exhausted";
}

export function hitCharacter(input: CharacterHitInput): CharacterHit {
  const { damage, fatigueBoxes = sum(DEFAULT_LINES) } = input;
  const overrun = overrunOf(damage, input.rupture);
  const { effort, boxes } = payEffort(checkWhole("effort", input.effort), damage);
  const fatigue = checkWhole("fatigue", input.fatigue) + boxes + overrun;
  const { loss, hours, sequel, longHealing, state } = overrunLine(overrun, input.bloodless);
  const exhausted = fatigue >= checkWhole("fatigueBoxes", fatigueBoxes, 1) && state === "standing";
  return {
    effort,
    fatigue,
    overrun,
    notedLoss: loss,
    stabilisationHours: hours,
    sequel,
    longHealing,
    state: exhausted ? "exhausted" : state,
  };
}

export interface FigurantHitInput {
  lines: readonly number[];
  ticked: number;
  rupture: number;
  damage: number;
}

export function hitFigurant(input: FigurantHitInput): {
  ticked: number;
  overrun: number;
  down: boolean;
} {
  const { lines, damage } = input;
  const size = sum(checkList("lines", lines).map((boxes) => checkWhole("lines", boxes)));
  if (size === 0) refuse("noBoxes");
  const overrun = overrunOf(damage, input.rupture);
  const taken = checkWhole("ticked", input.ticked) + damage + overrun + overrunLine(overrun).loss;
  const struckOut = overrun ? (lineEnds(lines).find((end) => end >= taken) ?? size) : taken;
  const ticked = overrun >= FELLING_OVERRUN ? size : Math.min(size, struckOut);
  return { ticked, overrun, down: ticked >= size };
}

export const multiTargetModifier = (targets: number): number => (targets > 1 ? -targets : 0);

/** Shares qualities among targets: each gets what was asked for it, and those with `null` split the rest evenly. */
export function shareQualities(qualities: number, asked: readonly (number | null)[]): number[] {
  let left = qualities;
  const take = (wanted: number): number => {
    const share = Math.min(left, wanted);
    left -= share;
    return share;
  };
  const granted = asked.map((share) => (share === null ? null : take(share)));
  let open = asked.filter((share) => share === null).length;
  return granted.map((share) => {
    if (share !== null) return share;
    const evenShare = take(Math.ceil(left / open));
    open -= 1;
    return evenShare;
  });
}
