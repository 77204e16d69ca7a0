import { describe, expect, test } from "vitest";
import type { ManoeuvreId } from "../../src/d100/rules/attack/picks";
import { manoeuvres } from "../../src/d100/rules/manoeuvres/table";
import {
  aspis,
  bow,
  club,
  fighter,
  javelin,
  mace,
  net,
  Table,
  type Build,
  type Script,
} from "./table";

interface Scene {
  a?: Build;
  b?: Build;
  dice?: Script["dice"];
  /** The defence, then the picks that are already made. */
  answers?: string[];
  crowd?: boolean;
}

/** Why the next pick cannot be this manoeuvre, or "legal". */
function verdict(id: string, { a, b, dice, answers = ["parry sword"], crowd }: Scene): string {
  const table = new Table(a, b, ...(crowd ? [fighter("c")] : []));
  const option = table.options({ dice, answers }).find(({ value }) => value.split(" ")[0] === id);
  return option?.restriction?.replace("needs.", "") ?? (option ? "legal" : "missing");
}

const attacker: Scene = {};
const defender: Scene = { dice: { attack: 90, parry: 48, evade: 48 } };
const attackCritical: Scene = { dice: { attack: 1 } };
const parryCritical: Scene = { dice: { attack: 90, parry: 1, evade: 1 } };
const attackFumble: Scene = { dice: { attack: 99, parry: 48 } };
const holding = (...weapons: Build["weapons"] & object): Scene => ({ a: { weapons } });
const close = (other: string): Build["conditions"] => [{ id: "range", kind: "close", other }];
const closed: Scene = { a: { conditions: close("b") }, b: { conditions: close("a") } };
const barehanded: Scene = { a: { weapons: [] }, b: { weapons: [mace] }, answers: ["parry mace"] };
const shooting: Scene = {
  a: { weapons: [bow] },
  b: { weapons: [aspis] },
  answers: ["parry aspis"],
};
const ambush: Scene = {
  a: { assassin: true },
  b: { conditions: ["surprised"] },
  answers: ["none"],
};
const after = (scene: Scene, ...picks: string[]): Scene => ({
  ...scene,
  answers: [...(scene.answers ?? ["parry sword"]), ...picks],
});

/** For each manoeuvre, scenes by the verdict that they give. */
const CASES: Record<ManoeuvreId, Record<string, Scene>> = {
  pressAdvantage: {
    legal: attacker,
    offensive: defender,
    repeated: after(attackCritical, "pressAdvantage"),
  },
  damageWeapon: {
    legal: defender,
    parry: { ...defender, answers: ["evade"] },
    breakable: { b: { weapons: [] }, answers: ["parry unarmed"] },
    contact: { ...shooting, ...defender },
  },
  standFast: { legal: defender, defensive: attacker },
  trip: { legal: defender, standing: { b: { conditions: ["prone"] } } },
  closeRange: { legal: attacker, far: closed, melee: shooting },
  compelSurrender: { legal: attacker, repeated: after(attackCritical, "compelSurrender") },
  openRange: { legal: { ...closed, ...defender }, near: defender, defensive: closed },
  disarm: {
    legal: { a: { stats: { str: 9 } }, b: { stats: { str: 17 } } },
    strength: { a: { stats: { str: 9 } }, b: { stats: { str: 18 } } },
    armed: { b: { weapons: [] }, answers: ["none"] },
  },
  overextend: { legal: after(parryCritical, "overextend"), defensive: attacker },
  withdraw: { legal: defender, mobile: { ...defender, b: { conditions: ["gripped"] } } },
  arise: { legal: { ...defender, answers: ["evade"] }, down: defender },
  bypassArmour: {
    legal: after(attackCritical, "bypassArmour worn"),
    critical: attacker,
    layers: after({ dice: { attack: 1, parry: 99 } }, "bypassArmour worn", "bypassArmour natural"),
  },
  maximiseDamage: {
    legal: after({ ...holding(club), ...attackCritical }, "maximiseDamage"),
    critical: attacker,
    dice: after(attackCritical, "maximiseDamage"),
  },
  circumventParry: {
    legal: { dice: { attack: 1, parry: 48 } },
    parried: attackCritical,
    critical: attacker,
  },
  pinWeapon: { legal: parryCritical, critical: defender },
  enhanceParry: {
    legal: parryCritical,
    critical: defender,
    parried: { ...parryCritical, answers: ["evade"] },
  },
  slipFree: {
    legal: { ...parryCritical, b: { conditions: ["gripped"] } },
    held: { ...parryCritical, b: { conditions: ["impaled"] } },
    critical: { ...defender, b: { conditions: ["gripped"] } },
  },
  blind: { legal: parryCritical, critical: defender, defensive: attackCritical },
  forceFailure: {
    legal: after(attackFumble, "trip"),
    paired: after(attackFumble, "overextend"),
    fumble: attacker,
  },
  selectTarget: {
    legal: { ...attackFumble, crowd: true },
    bystander: attackFumble,
    fumble: { ...defender, crowd: true },
  },
  accidentalInjury: { legal: attackFumble, fumble: defender },
  stunLocation: { legal: holding(mace), bludgeoning: attacker },
  bleed: {
    legal: attacker,
    cutting: holding(mace),
    blow: after(attackCritical, "compelSurrender"),
  },
  bash: {
    legal: { ...holding(aspis), b: { stats: { siz: 23 } } },
    size: { ...holding(mace), b: { stats: { siz: 24 } } },
    bashing: attacker,
  },
  rapidReload: {
    legal: after({ ...shooting, ...attackCritical }, "rapidReload"),
    ranged: attacker,
    load: { ...shooting, ...holding(javelin) },
  },
  chooseLocation: { legal: { ...shooting, ...attackCritical }, aimed: shooting },
  sunder: { legal: holding(club), twoHanded: shooting },
  killSilently: {
    legal: ambush,
    assassin: { ...ambush, a: {} },
    ambush: { ...ambush, b: { conditions: [{ kind: "surprised", attacksSuffered: 1 }] } },
  },
  entangle: {
    legal: { ...defender, b: { weapons: [net] }, answers: ["parry net"] },
    entangling: attacker,
  },
  flurry: {
    legal: after({ ...barehanded, ...attackCritical }, "flurry"),
    unarmed: attacker,
    points: { ...barehanded, a: { weapons: [], actionPointsLeft: 0 } },
  },
  grip: {
    legal: barehanded,
    unarmed: attacker,
    freeHand: {
      ...barehanded,
      a: { weapons: [], conditions: ["gripping", { kind: "useless", location: "leftArm" }] },
    },
  },
  takeWeapon: {
    legal: barehanded,
    unarmed: attacker,
    hand: {
      ...barehanded,
      a: {
        weapons: [],
        conditions: [
          { kind: "useless", location: "leftArm" },
          { kind: "useless", location: "rightArm" },
        ],
      },
    },
    strength: { ...barehanded, b: { weapons: [mace], stats: { str: 24 } } },
  },
  impale: { legal: shooting, impaling: holding(mace), blow: after(attackCritical, "damageWeapon") },
};

describe.each(manoeuvres.map(({ id }) => id))("%s", (id) => {
  test.each(Object.entries(CASES[id]))("is judged: %s", (expected, scene) => {
    expect(verdict(id, scene)).toBe(expected);
  });
});

test("a plain success with a sword is offered exactly these", () => {
  const legal = new Table()
    .options({ answers: ["parry sword"] })
    .filter(({ restriction }) => !restriction);
  expect([...new Set(legal.map(({ value }) => value.split(" ")[0]))]).toEqual([
    ...["pressAdvantage", "damageWeapon", "trip", "closeRange", "compelSurrender", "disarm"],
    ...["bleed", "impale", "chooseLocation", "none"],
  ]);
});
