import { refuse } from "../../platform/core/refusal";
import { barToAct, barToAttack, barToChangeRange, barToStep } from "./abilities";
import type { Range } from "./cast";
import { conditionsOf, has, isDead, type Condition, type Kind } from "./conditions";
import { exchange } from "./exchange";
import { SKILLS, type Fighter } from "./fighter";
import {
  attempt,
  breakFree,
  changeRange,
  firstAid,
  impalementIn,
  pullOut,
  ready,
  stand,
  subjectOf,
  tug,
  weaponFor,
  workOn,
  worstWound,
} from "./follow-ups";
import type { Play, World } from "./play";
import { Halt, Run } from "./run";
import { barToWield, FIST, is, isClose } from "./weapons";

/** The target is the fighter itself when the play names none. */
type Step<T> = (run: Run, fighter: Fighter, target: Fighter) => T;

interface Action {
  script: Step<void>;
  /** Why it is not allowed, which the GM can overrule. What makes no sense at all is refused by the script. */
  bar?: Step<string | undefined>;
  /** Whether it needs another fighter, or else may be done for one. */
  aimed?: boolean;
  helps?: boolean;
  /** The conditions that offer it to their bearer. */
  offeredBy?: Kind[];
}

function barToStrike(run: Run, fighter: Fighter): string | undefined {
  const weapon = weaponFor(run, fighter);
  const empty = conditionsOf(fighter, "reloading").some(
    (reloading) => reloading.weapon === weapon.id,
  );
  return barToAttack(fighter) ?? barToWield(fighter, weapon) ?? (empty ? "reloading" : undefined);
}

/** What a blow has just made possible waits for its author's next turn. */
const tooSoon = ({ turn }: Run, { conditions }: Fighter, about: Condition): string | undefined =>
  turn && conditions.some(({ id, since }) => id === about.id && since === turn)
    ? "nextTurn"
    : undefined;

const move = (range: Range, offeredBy: Kind[]): Action => ({
  script: (run, fighter, foe) => changeRange(run, fighter, foe, range),
  bar: (_run, fighter, foe) =>
    barToChangeRange(fighter) ??
    (range === "close" && isClose(fighter, foe) ? "needs.far" : undefined),
  aimed: true,
  offeredBy,
});

export const ACTIONS: Record<string, Action> = {
  test: {
    script(run, fighter) {
      const { ref } = run.play;
      const skill = SKILLS.find((id) => id === ref) ?? fighter.styles.find(({ id }) => id === ref);
      attempt(run, fighter, [{ skill: skill ?? refuse("d100.unknownSkill", { text: ref }) }]);
    },
  },
  attack: {
    script: (run, fighter, foe) =>
      exchange(run, fighter, foe, weaponFor(run, fighter), run.play.grade),
    bar: barToStrike,
    aimed: true,
  },
  flurry: {
    script(run, fighter, foe) {
      // It ends with the turn, which may pass while the card waits.
      const owed = fighter.conditions.find(({ id }) => id === run.play.ref);
      if (owed && --owed.amount < 1) run.remove(fighter, [owed]);
      const limb = fighter.weapons.find(
        (weapon) => is(weapon, "natural") && !barToWield(fighter, weapon),
      );
      exchange(run, fighter, foe, limb ?? FIST, run.play.grade);
    },
    bar: (run, fighter) => subjectOf(run, fighter) && barToAttack(fighter),
    aimed: true,
    offeredBy: ["flurry"],
  },
  stand: { script: stand, bar: (_run, fighter) => barToStep(fighter), offeredBy: ["prone"] },
  breakFree: { script: breakFree, offeredBy: ["entangled", "gripped", "pinned"] },
  tug: {
    script: tug,
    bar: (run, fighter) => barToAttack(fighter) ?? tooSoon(run, fighter, subjectOf(run, fighter)),
    aimed: true,
    offeredBy: ["entangling"],
  },
  pullOut: {
    script: pullOut,
    helps: true,
    bar: (run, fighter, victim) => tooSoon(run, fighter, impalementIn(run, victim)),
    offeredBy: ["lodged", "impaled"],
  },
  pickUp: { script: workOn, offeredBy: ["dropped"] },
  reload: { script: workOn, offeredBy: ["reloading"] },
  ready: {
    script: ready,
    bar(run, fighter) {
      const bar = barToWield(fighter, weaponFor(run, fighter));
      return bar === "stowed" ? undefined : (bar ?? "inHand");
    },
  },
  closeIn: move("close", ["engaged"]),
  backOff: move("engaged", ["close"]),
  disengage: move("apart", ["engaged", "close"]),
  firstAid: {
    script: firstAid,
    helps: true,
    offeredBy: ["bleeding"],
    bar: (_run, _fighter, patient) =>
      isDead(patient) || !(has(patient, "bleeding") || worstWound(patient))
        ? "nothingToTreat"
        : undefined,
  },
};

function open(play: Play, world: World): [Action, Run, Fighter, Fighter] {
  const action =
    (Object.hasOwn(ACTIONS, play.action) && ACTIONS[play.action]) ||
    refuse("badInput", { field: "action" });
  const run = new Run(play, world);
  const fighter = run.fighter(play.actor);
  const target = run.fighter(play.target || play.actor);
  return action.aimed && target === fighter ? refuse("noTarget") : [action, run, fighter, target];
}

/** A plain test is no action: anyone may roll one at any time, for nothing. */
export const costsPoint = ({ action }: Play): boolean => action !== "test";

/** Why this play may not be declared: a code under `BM.Error.d100`. */
export function barToDeclare(play: Play, world: World): string | undefined {
  const [{ bar, offeredBy }, run, fighter, target] = open(play, world);
  const subject = fighter.conditions.find(({ id }) => id === play.ref);
  if (subject && !offeredBy?.includes(subject.kind)) refuse("badInput", { field: "ref" });
  if (!costsPoint(play)) return undefined;
  return (
    barToAct(fighter) ??
    bar?.(run, fighter, target) ??
    (fighter.pointsLeft < 1 ? "noPoints" : undefined)
  );
}

/** Plays from the start, as far as what is recorded allows. The run then holds its `need`, or its whole outcome. */
export function replay(play: Play, world: World): Run {
  const [{ script }, run, fighter, target] = open(play, world);
  try {
    script(run, fighter, target);
    run.clearTheFallen();
  } catch (error) {
    if (!(error instanceof Halt)) throw error;
    run.need = error.need;
  }
  return run;
}
