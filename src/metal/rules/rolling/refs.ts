/*
 * Cards store what a test or a stake bears on as a list of ids, `refs`, and recorded undo steps name that path. This file
 * alone knows what each place in the list means: all other code uses the unions by `kind`.
 */
import type { Reins } from "../god-weapon";

/** What a test does besides giving a result, and on what. `consequencesOf` works that out. */
export type Purpose =
  | { kind: "plain" | "attack" | "defence" }
  /** Triggering a power, or keeping up the maintained ones in a Remous. `activations` holds their activations' ids. */
  | { kind: "power" | "backwash"; activations: string[] }
  | { kind: "stabilise" | "sequel"; patient: string; woundId: string }
  | { kind: "block"; opponent: string; preparationId: string };

export const PURPOSE_KINDS = [
  "plain",
  "attack",
  "defence",
  "power",
  "backwash",
  "stabilise",
  "sequel",
  "block",
] as const satisfies Purpose["kind"][];

/** A `Purpose` as a test or an ask stores it. */
export interface StoredPurpose {
  purpose: Purpose["kind"];
  refs: string[];
}

/** A test also stores the actor that it bears on, as `target`. An ask bears on no other actor. */
export function purposeOf({
  purpose: kind,
  refs,
  target = "",
}: StoredPurpose & { target?: string }): Purpose {
  const [id = ""] = refs;
  switch (kind) {
    case "plain":
    case "attack":
    case "defence":
      return { kind };
    case "power":
    case "backwash":
      return { kind, activations: [...refs] };
    case "stabilise":
    case "sequel":
      return { kind, patient: target, woundId: id };
    case "block":
      return { kind, opponent: target, preparationId: id };
  }
}

function refsOf(purpose: Purpose): string[] {
  switch (purpose.kind) {
    case "plain":
    case "attack":
    case "defence":
      return [];
    case "power":
    case "backwash":
      return [...purpose.activations];
    case "stabilise":
    case "sequel":
      return [purpose.woundId];
    case "block":
      return [purpose.preparationId];
  }
}

export const storedPurpose = (purpose: Purpose): StoredPurpose => ({
  purpose: purpose.kind,
  refs: refsOf(purpose),
});

/** The UUID of the patient or the opponent; empty for a purpose that has neither. */
export function targetOf(purpose: Purpose): string {
  if ("patient" in purpose) return purpose.patient;
  return "opponent" in purpose ? purpose.opponent : "";
}

/** The ids of the activations that a test switches on or off; none unless it is about powers. */
export function activationsOf(stored: StoredPurpose): string[] {
  const purpose = purposeOf(stored);
  return "activations" in purpose ? purpose.activations : [];
}

/** A struggle between a bearer and their god-weapon, both given by UUID. */
export interface ReinsStake {
  kind: "reins";
  bearer: string;
  weapon: string;
  heldBefore: Reins;
}

/** A stunt, whose margin the GM turns into something. Its tests are closed once that `isCashed`. */
export interface StuntStake {
  kind: "stunt";
  isCashed: boolean;
}

/** What an opposed test decides, besides who wins. `followStake` plays it, unless it is a stunt's. */
export type Stake = { kind: "none" } | ReinsStake | StuntStake;

/** A `Stake` as a card stores it. */
export interface StoredStake {
  kind: string;
  refs: string[];
}

export function stakeOf({ kind, refs }: StoredStake): Stake {
  if (kind === "stunt") return { kind, isCashed: refs.includes("cashed") };
  if (kind !== "reins") return { kind: "none" };
  const [bearer = "", weapon = "", heldBefore] = refs;
  return { kind, bearer, weapon, heldBefore: heldBefore === "weapon" ? "weapon" : "bearer" };
}

export function storedStake(stake: Stake): StoredStake {
  if (stake.kind === "none") return { kind: "", refs: [] };
  if (stake.kind === "stunt") return { kind: stake.kind, refs: stake.isCashed ? ["cashed"] : [] };
  return { kind: stake.kind, refs: [stake.bearer, stake.weapon, stake.heldBefore] };
}
