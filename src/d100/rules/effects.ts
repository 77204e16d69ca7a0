import type { Attempt } from "./abilities";
import { rollDamage, rollLocation, strayBlow, strikeWeapon } from "./blow";
import { isLeg } from "./body";
import { picked, type Move } from "./clash";
import { conditionsOf } from "./conditions";
import { impalementPenalty, IMPALEMENTS, sizeGap } from "./damage";
import { damageModifier, type Fighter } from "./fighter";
import { manoeuvreName, type ManoeuvreId } from "./manoeuvres";
import { is, skillWith, weaponOf, wield, type Weapon } from "./weapons";

interface Use extends Move {
  id: ManoeuvreId;
  option: string;
  /** How many times it was picked. */
  count: number;
}

/** Whether the foe loses the roll that a manoeuvre opposes to the user's own. */
function overcomes({ id, clash, run, role, user, foe }: Use, ...attempts: Attempt[]): boolean {
  const forced = picked(clash, "forceFailure", role).length > 0;
  const resisted =
    !forced && run.resists(`${id} ${role}`, foe.fighter, manoeuvreName(id), attempts, user.roll);
  if (resisted) run.say("resists", { name: foe.fighter.name });
  return !resisted;
}

/** Four legs or more make it one grade easier, and allow Athletics. */
export function againstTrip({ locations }: Fighter): Attempt[] {
  const steady = locations.filter(isLeg).length > 3;
  const skills = [
    "brawn",
    "evade",
    "acrobatics",
    ...(steady ? (["athletics"] as const) : []),
  ] as const;
  return skills.map((skill) => ({ skill, steps: steady ? -1 : 0 }));
}

/** The weapon that the foe fails to keep hold of, if it does. */
function wrested(use: Use, bySize: boolean): Weapon | undefined {
  const { fighter } = use.foe;
  const weapon = weaponOf(fighter, use.option);
  if (!weapon) return undefined;
  const steps = bySize ? sizeGap(use.user.weapon.size, weapon.size) : 0;
  if (!overcomes(use, { skill: skillWith(fighter, weapon), steps, use: "melee" })) return undefined;
  use.run.harmed.add(fighter.id);
  return weapon;
}

/** The injury that the blow caused, for a manoeuvre that is wasted without one. */
function injuryOf({ id, clash: { blow }, run }: Use): Move["clash"]["blow"] {
  if (blow?.damage) return blow;
  run.say("wasted", { manoeuvre: manoeuvreName(id) });
  return undefined;
}

const banAttacks = ({ run, foe, count }: Use): unknown =>
  run.inflict(foe.fighter, "noAttack", { turns: count });

/**
 * What each manoeuvre does once the blow has landed. Those that shape the blow itself are read in `blow.ts`; Force
 * Failure, in `overcomes`; Rapid Reload, where the shot is fired in `exchange.ts`.
 */
export const EFFECTS: Partial<Record<ManoeuvreId, (use: Use) => unknown>> = {
  pressAdvantage: banAttacks,
  overextend: banAttacks,
  closeRange: ({ run, user, foe }) => run.setRange(user.fighter, foe.fighter, "close"),
  openRange({ run, user, foe }) {
    run.setRange(user.fighter, foe.fighter, "engaged");
    run.say("opened", { name: user.fighter.name });
  },
  withdraw({ run, user, foe }) {
    run.setRange(user.fighter, foe.fighter, "apart");
    run.say("left", { name: user.fighter.name });
  },
  arise({ clash, run, user }) {
    clash.falls = false;
    run.remove(user.fighter, conditionsOf(user.fighter, "prone"));
    run.say("stands", { name: user.fighter.name });
  },
  slipFree: ({ run, user }) =>
    run.lift(user.fighter, conditionsOf(user.fighter, "entangled", "pinned", "gripped")),
  flurry: ({ run, user, foe, count }) =>
    run.add(user.fighter, "flurry", {
      other: foe.fighter.id,
      name: foe.fighter.name,
      amount: count,
      turns: 1,
      since: "",
    }),
  killSilently: ({ run, foe }) => run.inflictOnce(foe.fighter, "silenced"),

  trip: (use) =>
    overcomes(use, ...againstTrip(use.foe.fighter)) &&
    use.run.inflictOnce(use.foe.fighter, "prone"),
  compelSurrender: (use) =>
    overcomes(use, { skill: "willpower" }) && use.run.inflictOnce(use.foe.fighter, "surrendered"),
  blind(use) {
    const { fighter, weapon } = use.foe;
    if (
      !overcomes(
        use,
        { skill: skillWith(fighter, weapon), use: "melee" },
        { skill: "evade", use: "dodge" },
      )
    )
      return;
    use.run.inflict(fighter, "blinded", { turns: use.run.roll("blind", 3) });
  },
  stunLocation(use) {
    const injury = injuryOf(use);
    if (!injury || !overcomes(use, { skill: "endurance" })) return;
    use.run.inflict(injury.victim, "stunned", {
      location: injury.location.id,
      turns: injury.damage,
    });
  },
  bleed: (use) =>
    injuryOf(use) &&
    overcomes(use, { skill: "endurance" }) &&
    use.run.inflictOnce(use.foe.fighter, "bleeding"),

  damageWeapon: ({ run, role, user, foe }) =>
    role === "defender" &&
    strikeWeapon(run, foe.fighter, foe.weapon, rollDamage(run, "riposte", user)),
  disarm(use) {
    const { run, user, foe } = use;
    const weapon = wrested(use, true);
    if (!weapon) return;
    const metres = run.roll("disarm", ...damageModifier(user.fighter).filter((die) => die > 0));
    run.say(metres ? "flung" : "atFeet", { weapon: weapon.name, metres });
    run.drop(foe.fighter, weapon);
  },
  takeWeapon(use) {
    const { run, user, foe } = use;
    const weapon = wrested(use, false);
    if (!weapon) return;
    run.release(foe.fighter, weapon);
    run.add(foe.fighter, "taken", { name: weapon.name });
    foe.fighter.weapons = foe.fighter.weapons.filter((kept) => kept !== weapon);
    const taken = {
      ...weapon,
      id: run.newId(),
      style: "",
      from: { fighter: foe.fighter.id, id: weapon.id },
    };
    user.fighter.weapons.push(taken);
    wield(user.fighter, taken);
  },
  pinWeapon({ run, user, foe, option }) {
    const weapon = weaponOf(foe.fighter, option);
    if (weapon)
      run.tie(
        user.fighter,
        foe.fighter,
        run.inflict(foe.fighter, "pinned", { weapon: option, name: weapon.name }),
      );
  },
  grip({ run, user, foe }) {
    run.setRange(user.fighter, foe.fighter, "close");
    run.tie(
      user.fighter,
      foe.fighter,
      run.inflict(foe.fighter, "gripped", { name: user.fighter.name }),
    );
  },
  entangle({ clash, run, role, user, foe }) {
    const struck = role === "attacker" ? clash.blow?.location : undefined;
    const location = struck ?? rollLocation(run, "entangle", foe.fighter);
    const { target, roll, level } = user.roll;
    // What was thrown or shot holds on when it has left the hand.
    const hold = { weapon: clash.ranged ? "" : user.weapon.id, origin: { target, roll, level } };
    run.tie(
      user.fighter,
      foe.fighter,
      run.inflict(foe.fighter, "entangled", { location: location.id }),
      hold,
    );
  },
  impale(use) {
    const { clash, run } = use;
    const { fighter, weapon } = use.user;
    const injury = injuryOf(use);
    if (!injury) return;
    const { victim, location } = injury;
    const weaponSize = clash.ranged ? weapon.missileSize : weapon.size;
    const penalty = impalementPenalty({
      victimSize: Math.max(1, victim.characteristics.siz),
      weaponSize,
    });
    const lodged = {
      location: location.id,
      name: weapon.name,
      damage: weapon.damage,
      barbed: is(weapon, "barbed"),
    };
    const impaled = run.inflict(victim, "impaled", {
      ...lodged,
      amount: IMPALEMENTS.indexOf(penalty),
    });
    // An arrow stays in the wound, but the bow is free.
    if (!clash.ranged || is(weapon, "thrown"))
      run.tie(fighter, victim, impaled, { weapon: weapon.id });
  },

  selectTarget: ({ run, foe, option }) =>
    option && strayBlow(run, "stray", foe, run.fighter(option)),
  accidentalInjury: ({ run, foe }) =>
    strayBlow(
      run,
      "accident",
      foe,
      foe.fighter,
      is(foe.weapon, "natural") ? ["worn", "natural"] : [],
    ),
};
