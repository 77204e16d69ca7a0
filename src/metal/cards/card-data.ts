import {
  boolean,
  choice,
  group,
  list,
  maybe,
  number,
  text,
  whole,
} from "../../platform/models/fields";
import { isUnseen } from "../../platform/models/lookup";
import type { MetalActor, Report } from "../models/metal-actor";
import { ASPECT_USES } from "../rules/pool";
import type { Die, PoolPart, RolledTest, TestAspect } from "../rules/rolled-test";

/** What a test does besides giving a result. See `consequences.ts`. */
const PURPOSES = [
  "plain",
  "attack",
  "defence",
  "power",
  "backwash",
  "stabilise",
  "sequel",
  "block",
] as const;
export type Purpose = (typeof PURPOSES)[number];

/** The id of the test that a card is about; an answer takes the id of its ask, and a defence that of its hit. */
export const MAIN = "main";

export interface TestData extends RolledTest {
  id: string;
  actor: string;
  name: string;
  skill: string;
  /** A figurant's pool; empty for a character. */
  rank: string;
  purpose: Purpose;
  /** The actor that its purpose bears on, and the ids of the wound, powers or preparation. */
  target: string;
  refs: string[];
  /** Whether its threshold ignores the counters. */
  simple: boolean;
  /** Aspects that its preparation has used up. */
  barred: string[];
  /** The Effort that it cost, and its entries in the combatant's ledger. */
  paid: number;
  entries: string[];
}

const testField = group<TestData>({
  id: text(),
  actor: text(),
  name: text(),
  skill: text(),
  rank: text(),
  purpose: choice(PURPOSES),
  target: text(),
  refs: list(text()),
  simple: boolean(),
  barred: list(text()),
  paid: whole(),
  entries: list(text()),
  base: whole(),
  aspects: list(
    group<TestAspect>({
      id: text(),
      name: text(),
      score: whole(1, 1, 5),
      use: choice(ASPECT_USES),
      blood: whole(),
      spent: boolean(),
    }),
  ),
  difficulty: whole(0, -99, 99),
  parts: list(group<PoolPart>({ source: text(), dice: whole(0, -9999) })),
  risks: whole(),
  blood: whole(),
  threshold: whole(6),
  automatic: boolean(),
  dice: list(group<Die>({ face: whole(1, 1, 6), was: whole(0, 0, 6) })),
  facilities: whole(),
});

/** A test that the card waits for. */
export interface Ask {
  id: string;
  actor: string;
  name: string;
  purpose: Purpose;
  skill: string;
  difficulty: number;
  simple: boolean;
  refs: string[];
  declined: boolean;
  /** Players may not know of its actor. */
  secret: boolean;
}

const askField = group<Ask>({
  id: text(),
  actor: text(),
  name: text(),
  purpose: choice(PURPOSES),
  skill: text(),
  difficulty: whole(0, -99, 99),
  simple: boolean(),
  refs: list(text()),
  declined: boolean(),
  secret: boolean(),
});

export const FATES = ["unconscious", "dead", "monster"] as const;

/** Damage on its way to one actor. */
export interface Hit {
  id: string;
  actor: string;
  name: string;
  /** Damage that comes from no attack roll, and meets no defence. */
  fixed: number | null;
  /** Whether it needs the card's main test to succeed. */
  onSuccess: boolean;
  /** The attack's qualities asked for this target; null for an even share. */
  share: number | null;
  /** The GM's own figure. */
  override: number | null;
  cover: number;
  undefended: boolean;
  /** What becomes of a figurant that falls, or of anyone in a Tempête. */
  fate: (typeof FATES)[number];
  /** A fluid effect lists everyone near: those that it spares, and those that players may not know of. */
  spared: boolean;
  secret: boolean;
  bearer: boolean;
  distance: number | null;
  applied: Report | null;
}

const hitField = group<Hit>({
  id: text(),
  actor: text(),
  name: text(),
  fixed: maybe(whole()),
  onSuccess: boolean(),
  share: maybe(whole()),
  override: maybe(whole()),
  cover: whole(),
  undefended: boolean(),
  fate: choice(FATES),
  spared: boolean(),
  secret: boolean(),
  bearer: boolean(),
  distance: maybe(number()),
  applied: maybe(
    group<Report>({
      damage: whole(),
      rupture: whole(),
      overrun: whole(),
      status: text(),
      noted: whole(),
      shifts: list(group({ field: text(), from: whole(), to: whole() })),
    }),
  ),
});

export const playFields = {
  /** Who acts, and the weapon or power that they use. */
  actor: text(),
  name: text(),
  label: text(),
  /** The id of that power. */
  power: text(),
  /** The UUID of the scene whose exal it concerns. */
  scene: text(),
  social: boolean(),
  projectile: boolean(),
  menace: whole(),
  /** Whether only the GM sees the answers to its asks. */
  secret: boolean(),
  tests: list(testField),
  asks: list(askField),
  hits: list(hitField),
  /** Targets that the GM has replaced: undoing that step changes them. */
  formerTargets: list(text()),
};

/** The data of any card with tests or hits. */
export type Play = {
  [Key in keyof typeof playFields]: NonNullable<(typeof playFields)[Key]["stores"]>;
};

export function newPlay(given: Partial<Play>): Play {
  const blank = {
    actor: "",
    name: "",
    label: "",
    power: "",
    scene: "",
    social: false,
    projectile: false,
    menace: 0,
    secret: false,
  };
  return { ...blank, tests: [], asks: [], hits: [], formerTargets: [], ...given };
}

export function newHit(id: string, target: MetalActor, given: Partial<Hit>): Hit {
  const amounts = {
    fixed: null,
    onSuccess: false,
    share: null,
    override: null,
    cover: 0,
    undefended: false,
  };
  const victim = {
    fate: FATES[0],
    spared: false,
    secret: isUnseen(target.parent),
    bearer: false,
    distance: null,
  };
  return {
    id,
    actor: target.uuid,
    name: target.name,
    ...amounts,
    ...victim,
    applied: null,
    ...given,
  };
}

export function newAsk(id: string, target: MetalActor, given: Partial<Ask>): Ask {
  const blank = {
    purpose: PURPOSES[0],
    skill: "",
    difficulty: 0,
    simple: false,
    refs: [],
    declined: false,
  };
  return {
    id,
    actor: target.uuid,
    name: target.name,
    secret: isUnseen(target.parent),
    ...blank,
    ...given,
  };
}
