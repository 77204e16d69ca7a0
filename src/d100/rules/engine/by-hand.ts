/* The states that can be set with no action, and what each must be told. */
import { refuse } from "../../../platform/core/refusal";
import { disableLimb, startDying } from "../attack/wounds";
import { woundAt } from "../fighter/body";
import {
  naming,
  type ConditionDetails,
  type ConditionKind,
  type PlainKind,
  type ToggledKind,
} from "../fighter/condition";
import { fatigueName, type Fighter } from "../fighter/fighter";
import { isVital, type HitLocation } from "../fighter/location";
import {
  allConditions,
  BANDAGE_SECONDS,
  conditionsOf,
  isOut,
  MINUTE_SECONDS,
  tiesTo,
} from "../fighter/state";
import type { Weapon } from "../fighter/weapon";
import type { FighterChanges } from "./fighter-changes";
import { entangleVictim, gripVictim, impaleVictim, pinVictimsWeapon } from "./ties";

/** What a state may ask for. Each is read only if asked, and refuses if what it names is gone. */
export interface StateTerms {
  /** The number that the state's `counts` describes. */
  count: number;
  location: () => HitLocation;
  weapon: () => Weapon;
  other: () => Fighter;
  othersWeapon: () => Weapon;
}

export type StateTerm = Exclude<keyof StateTerms, "count">;

interface Setting extends StateTerms {
  changes: FighterChanges;
  fighter: Fighter;
}

interface StateByHand {
  counts?: "turns" | "minutes" | "metres" | "actions" | "attacks";
  asks?: StateTerm[];
  set: (setting: Setting) => void;
}

/** Adds a condition in the place of any of its kind on the same location and weapon, so that a correction never stacks. */
function replace({ changes, fighter }: Setting, details: ConditionDetails): void {
  const { kind, location = "", weapon = "" } = details;
  const earlier = conditionsOf(fighter, kind).filter(
    (each) => each.location === location && each.weapon === weapon,
  );
  changes.endSilently(fighter, earlier);
  changes.addCondition(fighter, details);
}

const forTurns = (kind: PlainKind): StateByHand => ({
  counts: "turns",
  set: (setting) => replace(setting, { kind, turns: setting.count }),
});

/** The other end of a tie that needs both fighters on their feet. It replaces any such tie between them. */
function foeInContact({ changes, fighter, other }: Setting, kind: ConditionKind): Fighter {
  const foe = other();
  if (isOut(fighter) || isOut(foe)) refuse("d100.out");
  changes.endSilently(fighter, tiesTo(fighter, foe, kind));
  return foe;
}

export const STATES_BY_HAND = {
  noAttack: forTurns("noAttack"),
  blinded: forTurns("blinded"),
  stunned: {
    counts: "turns",
    asks: ["location"],
    set: (setting) =>
      replace(setting, { kind: "stunned", location: setting.location().id, turns: setting.count }),
  },
  unconscious: {
    counts: "minutes",
    set(setting) {
      const until = setting.changes.world.now + setting.count * MINUTE_SECONDS;
      replace(setting, { kind: "unconscious", until });
    },
  },
  useless: {
    asks: ["location"],
    set({ changes, fighter, location }) {
      const limb = location();
      if (isVital(limb) || woundAt(fighter, limb) === "minor") refuse("d100.limbNotWounded");
      disableLimb(changes, fighter, limb);
    },
  },
  dying: {
    asks: ["location"],
    set({ changes, fighter, location }) {
      const wounded = location();
      if (woundAt(fighter, wounded) !== "major") refuse("d100.woundNotMajor");
      const earlier = conditionsOf(fighter, "dying").filter((each) => each.location === wounded.id);
      changes.endSilently(fighter, earlier);
      wounded.treated = false;
      startDying(changes, fighter, wounded);
    },
  },
  bandaged: {
    set(setting) {
      const { changes, fighter } = setting;
      changes.endConditions(fighter, conditionsOf(fighter, "bleeding"));
      replace(setting, { kind: "bandaged", until: changes.world.now + BANDAGE_SECONDS });
    },
  },
  silenced: { set: (setting) => replace(setting, { kind: "silenced" }) },
  braced: { set: (setting) => replace(setting, { kind: "braced", turns: 1 }) },
  pushed: {
    counts: "metres",
    set: (setting) => replace(setting, { kind: "pushed", metres: setting.count, turns: 1 }),
  },

  engaged: {
    asks: ["other"],
    set(setting) {
      const { changes, fighter } = setting;
      changes.setRange(fighter, foeInContact(setting, "engaged"), "engaged");
      // An engagement is not logged as it is made.
      for (const made of conditionsOf(fighter, "engaged").slice(-1))
        changes.logCondition(fighter, made);
    },
  },
  close: {
    asks: ["other"],
    set: (setting) =>
      setting.changes.setRange(setting.fighter, foeInContact(setting, "close"), "close"),
  },
  gripped: {
    asks: ["other"],
    set: (setting) =>
      gripVictim(setting.changes, {
        holder: foeInContact(setting, "gripped"),
        victim: setting.fighter,
      }),
  },
  pinned: {
    asks: ["weapon", "other"],
    set: (setting) =>
      pinVictimsWeapon(setting.changes, {
        holder: foeInContact(setting, "pinned"),
        victim: setting.fighter,
        weapon: setting.weapon(),
      }),
  },
  entangled: {
    asks: ["location", "other"],
    set: ({ changes, fighter: victim, location, other }) =>
      entangleVictim(changes, {
        holder: other(),
        victim,
        location: location(),
        weapon: "",
        origin: null,
      }),
  },
  impaled: {
    asks: ["location", "other", "othersWeapon"],
    set: ({ changes, fighter: victim, location, other, othersWeapon }) =>
      impaleVictim(changes, {
        holder: other(),
        victim,
        weapon: othersWeapon(),
        location: location(),
      }),
  },
  flurry: {
    counts: "attacks",
    asks: ["other"],
    set(setting) {
      const foe = naming(setting.other().name);
      replace(setting, { kind: "flurry", ...foe, attacksLeft: setting.count, turns: 1, since: "" });
    },
  },

  dropped: {
    asks: ["weapon"],
    set({ changes, fighter, weapon }) {
      const fallen = weapon();
      const earlier = conditionsOf(fighter, "dropped").filter((each) => each.weapon === fallen.id);
      changes.endSilently(fighter, earlier);
      changes.dropWeapon(fighter, fallen);
    },
  },
  reloading: {
    counts: "actions",
    asks: ["weapon"],
    set(setting) {
      const { id: weapon, name } = setting.weapon();
      replace(setting, { kind: "reloading", weapon, name, actionsLeft: setting.count });
    },
  },
} satisfies Partial<Record<ConditionKind, StateByHand>>;

export type HandSetKind = keyof typeof STATES_BY_HAND;

export const stateByHand = (kind: HandSetKind): StateByHand => STATES_BY_HAND[kind];

export const isHandSetKind = (kind: unknown): kind is HandSetKind =>
  typeof kind === "string" && Object.hasOwn(STATES_BY_HAND, kind);

/** Whether a fighter is in a state, be it through fatigue, or under a death that hides the others. */
export const isInState = (fighter: Fighter, kind: ToggledKind): boolean =>
  [...fighter.conditions, ...allConditions(fighter)].some((each) => each.kind === kind);

export function toggleState(
  changes: FighterChanges,
  fighter: Fighter,
  { kind, on }: { kind: ToggledKind; on: boolean },
): void {
  if (on === isInState(fighter, kind)) return;
  if (on) {
    changes.addCondition(fighter, kind === "surprised" ? { kind, attacksSuffered: 0 } : { kind });
    return;
  }
  changes.endConditions(fighter, conditionsOf(fighter, kind));
  if (isInState(fighter, kind)) refuse("d100.fromFatigue");
}

export function setFatigue(changes: FighterChanges, fighter: Fighter, fatigue: number): void {
  if (fatigue === fighter.fatigue) return;
  fighter.fatigue = fatigue;
  fighter.bledLevels = Math.min(fighter.bledLevels, fatigue);
  changes.log("gains", { name: fighter.name, effect: fatigueName(fatigue) });
}
