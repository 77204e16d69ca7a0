/* What follows from an exchange. Nothing is stored until a hit is applied, so a corrected test changes its damage. */
import { sum } from "../../../platform/core/numbers";
import { refuse } from "../../../platform/core/refusal";
import { conflictDamage, shareQualities, type DamageInput } from "../damage";
import { harmDamage, type Harm } from "../fluid";
import type { State } from "../overrun";
import { resultOf } from "../rolled-test";
import type { Outcome } from "../test";
import { hasFailed } from "./asks";
import {
  hasAppliedHit,
  MAIN_TEST,
  sourceTestId,
  strikeOf,
  testOf,
  type Exchange,
  type Hit,
  type HitReport,
  type Shift,
} from "./exchange";

export type HitSource =
  | { kind: "attack" }
  /** Damage that meets no defence. */
  | { kind: "fixed"; damage: number }
  /** A Tempête deals no damage: its victim has a fate instead. */
  | { kind: "storm" };

/** What a Tempête's hit stores as its `fixed` damage. */
const STORM = 0;

export function hitSourceOf({ fixed, tension, inflicts }: Hit): HitSource {
  if (fixed === null) return { kind: "attack" };
  const isStorm = fixed === STORM && tension === 0 && !inflicts;
  return isStorm ? { kind: "storm" } : { kind: "fixed", damage: fixed };
}

export const isConditionAlone = ({ fixed, inflicts, override }: Hit): boolean =>
  fixed === 0 && inflicts !== null && !override;

/** What a fluid effect's hit stores. */
export function harmFields(harm: Harm, bearer: boolean): Pick<Hit, "fixed" | "fate"> {
  if (harm.kind === "storm") return { fixed: STORM, fate: "dead" };
  return { fixed: harmDamage(harm, bearer), fate: "unconscious" };
}

/** What a hit depends on besides its exchange. */
export interface HitConditions {
  coverAlways: boolean;
  targetIsOut: boolean;
}

export interface HitAssessment {
  damage: number;
  /** The figures behind the damage, for an attack that has landed. */
  clash: DamageInput | null;
  awaitsDefence: boolean;
  /** Whether the hit can be applied now. */
  isReady: boolean;
}

/** Damage as an actor takes it. */
export interface Blow {
  id: string;
  damage: number;
  social: boolean;
  cause: string;
  /** What becomes of a figurant that falls. */
  fall: State;
}

function sourceOutcome(exchange: Exchange, hit: Hit): Outcome {
  const test = testOf(exchange, sourceTestId(exchange, hit));
  return test ? resultOf(test) : { success: true, qualities: 0 };
}

export function damageInputOf(exchange: Exchange, hit: Hit, coverAlways: boolean): DamageInput {
  const { success, qualities } = sourceOutcome(exchange, hit);
  const strike = strikeOf(exchange, hit);
  const sharing = strike ? [hit] : exchange.hits;
  const asked = sharing.map(({ share }) => share);
  const share = shareQualities(qualities, asked)[sharing.indexOf(hit)] ?? 0;
  const defence = testOf(exchange, hit.id);
  return {
    attack: { success, qualities: share },
    menace: strike?.menace ?? exchange.menace,
    defence: defence ? resultOf(defence) : null,
    cover: hit.cover,
    coverAlways,
  };
}

/** Whether a hit is the cost of a failure that has not happened. */
export const isNotDue = (exchange: Exchange, { onFailureOf }: Hit): boolean =>
  onFailureOf !== "" && !hasFailed(exchange, onFailureOf);

export function assessHit(exchange: Exchange, hit: Hit, conditions: HitConditions): HitAssessment {
  if (isNotDue(exchange, hit))
    return { damage: 0, clash: null, awaitsDefence: false, isReady: false };
  const source = hitSourceOf(hit);
  const lands = !hit.onSuccess || sourceOutcome(exchange, hit).success;
  const clash =
    lands && source.kind === "attack" ? damageInputOf(exchange, hit, conditions.coverAlways) : null;

  let dealt = 0;
  if (clash) dealt = conflictDamage(clash);
  else if (lands && source.kind === "fixed") dealt = source.damage;
  const damage = hit.applied?.damage ?? hit.override ?? dealt;

  const answered = hit.undefended || testOf(exchange, hit.id) !== undefined;
  const decided = hit.applied !== null || hit.override !== null;
  const awaitsDefence = clash !== null && !answered && !decided && !conditions.targetIsOut;
  const harms =
    source.kind === "storm" || damage > 0 || hit.tension > 0 || (lands && isConditionAlone(hit));
  return {
    damage,
    clash,
    awaitsDefence,
    isReady: harms && !awaitsDefence && !hit.applied && !hit.spared,
  };
}

export function blowOf(exchange: Exchange, hit: Hit, damage: number): Blow {
  const { name } = testOf(exchange, sourceTestId(exchange, hit)) ?? exchange;
  const attacker = hit.actor === exchange.actor ? "" : name;
  return {
    id: hit.id,
    damage,
    social: exchange.social,
    cause: [exchange.label, attacker].filter(Boolean).join(" · "),
    fall: hit.fate === "dead" ? "dead" : "unconscious",
  };
}

/** Gives one hit its share of the attack's qualities, in place. */
export function setShare(exchange: Exchange, hit: Hit, share: number): void {
  const { qualities } = resultOf(testOf(exchange, MAIN_TEST) ?? refuse("cardMovedOn"));
  if (hasAppliedHit(exchange)) refuse("testClosed");
  if (share > qualities) refuse("tooFewQualities", { qualities });
  hit.share = share;
  const asked = sum(exchange.hits.map((each) => each.share ?? 0));
  const someTakeTheRest = exchange.hits.some((each) => each.share === null);
  if (asked === qualities || (asked < qualities && someTakeTheRest)) return;
  // The latest choice wins: as the shares no longer add up, the other targets split what is left.
  for (const other of exchange.hits) if (other !== hit) other.share = null;
}

/** What the applied hits did to one actor, in the order that it took them. */
export const reportsOn = ({ hits }: Exchange, actor: string): HitReport[] =>
  hits
    .filter((hit) => hit.actor === actor)
    .toSorted((a, b) => a.takenAfter - b.takenAfter)
    .flatMap(({ applied }) => applied ?? []);

/** Shifts that follow one another, as one for each field. */
export function mergedShifts(shifts: readonly Shift[]): Shift[] {
  const merged = new Map<string, Shift>();
  for (const { field, from, to } of shifts)
    merged.set(field, { field, from: merged.get(field)?.from ?? from, to });
  return [...merged.values()];
}

/** What several blows do to one actor, one after the other. Its rupture and overrun are those of the worst. */
export function totalReport(reports: readonly HitReport[]): HitReport | null {
  const [worst] = reports.toSorted((a, b) => b.overrun - a.overrun);
  if (!worst) return null;
  return {
    ...worst,
    damage: sum(reports.map(({ damage }) => damage)),
    noted: sum(reports.map(({ noted }) => noted)),
    status: reports.findLast(({ status }) => status)?.status ?? "",
    // Effort that Fatigue has bought back to the same figure still shows.
    shifts: mergedShifts(reports.flatMap(({ shifts }) => shifts)),
  };
}
