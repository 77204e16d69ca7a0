/* Checks a forecast's input, and works out once all that no fight changes. */
import { byInitiative, type Initiative } from "../../../platform/combat/rules/cycle";
import { checkChoice, checkList, checkWhole, sum } from "../../../platform/core/numbers";
import { refuse } from "../../../platform/core/refusal";
import { DEFAULT_LINES, startingEffort, THRESHOLDS, type Counter } from "../counters";
import { figurantProfile, RANKS, stanceDice, type Pools, type Rank } from "../figurant";
import { STATES, type State } from "../overrun";
import { buildPool, checkDice } from "../pool";
import { EXTRA_COST } from "../rolling/assemble";
import type { Reserves } from "../rolling/reserves";
import {
  actionsAt,
  armourTerm,
  characterInitiative,
  characterRupture,
  specialityFits,
  tiebreakAt,
} from "../vitals";
import {
  SIDES,
  type FoeHabit,
  type ForecastCharacter,
  type ForecastCombatant,
  type ForecastFoe,
  type ForecastInput,
  type ForecastSettings,
  type Habit,
  type Side,
} from "./input";

const MAX_COMBATANTS = 200;
const MAX_ACTIONS = 20;

export interface PlannedTest {
  pool: number;
  risks: number;
  bloodDice: number;
  cost: number;
}

/** A combatant's usual test, and the free one that it makes when it cannot pay. */
export interface Plan {
  usual: PlannedTest;
  free: PlannedTest;
}

/** A combatant's figures at the start of every simulated fight. */
export interface Entrant {
  side: Side;
  menace: number;
  cover: number;
  projectile: boolean;
  rupture: number;
  initiative: Initiative;
  actions: number;
  actionsLeft: number;
  projectilesFaced: number;
  hasTurn: boolean;
  state: State;
  isWounded: boolean;
  reserves: Reserves;
  attack: Plan;
  defence: Plan;
}

export interface Lineup {
  /** The party, in the order of the input. */
  party: Entrant[];
  /** Everyone, in initiative order. */
  order: Entrant[];
  settings: ForecastSettings;
}

const checkFlag = (field: string, value: unknown): boolean =>
  checkChoice(field, value, [true, false]);

function checkLines(lines: readonly number[]): readonly number[] {
  checkWhole("lines", checkList("lines", lines).length, 0, THRESHOLDS.length);
  if (sum(lines.map((boxes) => checkWhole("lines", boxes))) === 0) refuse("noBoxes");
  return lines;
}

interface ByRule {
  isCharacter: boolean;
  rupture: number;
  initiative: number;
  /** The score that gives the combatant's actions, and breaks initiative ties. */
  level: number;
}

const total = (terms: readonly { value: number }[]): number => sum(terms.map(({ value }) => value));

/** The figures that characters and figurants share. `byRule` holds those that the input may replace. */
function commonFigures(
  given: ForecastCombatant,
  byRule: ByRule,
): Omit<Entrant, "isWounded" | "reserves" | "attack" | "defence"> {
  const actions = checkWhole("actions", given.actions ?? actionsAt(byRule.level), 0, MAX_ACTIONS);
  return {
    side: checkChoice("side", given.side ?? (byRule.isCharacter ? "party" : "foes"), SIDES),
    menace: checkWhole("menace", given.menace),
    cover: checkWhole("cover", given.cover),
    projectile: checkFlag("projectile", given.projectile ?? false),
    rupture: checkWhole("rupture", given.rupture ?? byRule.rupture),
    initiative: {
      value: checkWhole("initiative", given.initiative ?? byRule.initiative, -Infinity),
      tiebreak: tiebreakAt(byRule.level, byRule.isCharacter),
    },
    actions,
    actionsLeft: checkWhole("actionsLeft", given.actionsLeft ?? actions, 0, MAX_ACTIONS),
    projectilesFaced: checkWhole("projectilesFaced", given.projectilesFaced ?? 0),
    hasTurn: checkFlag("hasTurn", given.hasTurn ?? false),
    state: checkChoice("state", given.state ?? "standing", STATES),
  };
}

function characterPlan(skill: number, habit: Habit): Plan {
  const { aspects = [], modifier, bloodDice = 0, risks = 0 } = habit;
  const testWith = (scores: readonly number[]): PlannedTest => {
    const boosts = scores.map((score) => ({ score, use: "boost" as const }));
    const { pool, effortCost } = buildPool({ skill, aspects: boosts, modifier });
    return {
      pool,
      risks: checkDice("risks", risks),
      bloodDice: checkDice("bloodDice", bloodDice),
      cost: effortCost,
    };
  };
  const bestFirst = checkList("aspects", aspects).toSorted((a, b) => b - a);
  return { usual: testWith(bestFirst), free: testWith(bestFirst.slice(0, 1)) };
}

function characterEntrant(given: ForecastCharacter, social: boolean): Entrant {
  const skill = checkDice("skill", given?.skill);
  const level = checkWhole("circumstance", given.circumstance ?? skill);
  const aspect = checkWhole("aspect", given.aspect ?? 0, 0, 5);
  const armour = checkWhole("armour", given.armour ?? 0);
  const aspects = aspect ? [aspect] : [];
  const byCounter = <T>(of: (counter: Counter) => T): Record<Counter, T> => ({
    fatigue: of("fatigue"),
    weakness: of("weakness"),
    tension: of("tension"),
  });
  const counters = byCounter((counter) => checkWhole(counter, given.counters?.[counter] ?? 0));
  const lines = byCounter((counter) => checkLines(given.lines?.[counter] ?? DEFAULT_LINES));
  const effort = checkWhole("effort", given.effort ?? startingEffort(counters.fatigue));
  const circumstance = { source: "circumstance", value: level };
  const rupture = total(characterRupture(circumstance, [armourTerm(armour, social)]));
  const initiative = total(characterInitiative(circumstance, aspect));
  return {
    ...commonFigures(given, { isCharacter: true, rupture, initiative, level }),
    isWounded: checkWhole("wounds", given.wounds ?? 0) > 0,
    reserves: { kind: "character", effort, counters, lines },
    attack: characterPlan(skill, { aspects, risks: given.risks, ...given.attack }),
    defence: characterPlan(level, { aspects, ...given.defence }),
  };
}

function figurantPlan(pools: Pools, stance: FoeHabit): Plan {
  const high = checkFlag("high", stance.high ?? false);
  const rank = checkChoice("rank", stance.rank ?? "standard", RANKS);
  const risks = checkDice("risks", stance.risks ?? 0);
  const poolAt = (used: Rank): number =>
    buildPool({ skill: stanceDice(pools, { rank: used, high }), modifier: stance.modifier }).pool;
  const usual = { pool: poolAt(rank), risks, bloodDice: 0, cost: 0 };
  if (rank !== "extra") return { usual, free: usual };
  const free = { ...usual, pool: poolAt("standard") };
  return { usual: { ...usual, cost: EXTRA_COST }, free };
}

function figurantEntrant(given: ForecastFoe, social: boolean): Entrant {
  const armour = checkWhole("armour", given.armour ?? 0);
  const profile = figurantProfile({ ...given, armour: armourTerm(armour, social).value });
  const fits = specialityFits(given.attack?.rank ?? "standard", social);
  const initiative = fits ? profile.specialityInitiative : profile.initiative;
  const ticked = checkWhole("ticked", given.ticked ?? 0);
  return {
    ...commonFigures(given, {
      isCharacter: false,
      rupture: profile.rupture,
      initiative,
      level: profile.standard[0],
    }),
    isWounded: false,
    reserves: { kind: "figurant", ticked, lines: checkLines(given.lines ?? profile.lines) },
    attack: figurantPlan(profile, { risks: given.risks, ...given.attack }),
    defence: figurantPlan(profile, given.defence ?? {}),
  };
}

export function lineupOf(input: ForecastInput): Lineup {
  const bands = checkList("foes", input?.foes);
  const counts = bands.map((band) => checkWhole("count", band ? (band.count ?? 1) : band));
  const characters = checkList("party", input.party);
  if (characters.length + sum(counts) > MAX_COMBATANTS)
    refuse("forecast.crowd", { max: MAX_COMBATANTS });

  const settings = {
    social: checkFlag("social", input.social ?? false),
    socialDefeat: checkFlag("socialDefeat", input.socialDefeat ?? true),
    coverAlways: checkFlag("coverAlways", input.coverAlways ?? false),
    defenceCostsAction: checkFlag("defenceCostsAction", input.defenceCostsAction ?? false),
    facilities: checkFlag("facilities", input.facilities ?? false),
  };
  const party = characters.map((character) => characterEntrant(character, settings.social));
  const foes = bands.flatMap((band) =>
    Array<Entrant>(band.count ?? 1).fill(figurantEntrant(band, settings.social)),
  );
  const order = [...party, ...foes].sort((a, b) => byInitiative(a.initiative, b.initiative));
  if (new Set(order.map(({ side }) => side)).size < SIDES.length) refuse("forecast.emptySide");
  return { party, order, settings };
}
