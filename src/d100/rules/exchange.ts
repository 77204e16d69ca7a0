import { refuse } from "../../platform/core/refusal";
import { barToDefend, barToStep, type Attempt } from "./abilities";
import { landBlow, pushBack } from "./blow";
import { line } from "./cast";
import { moveOf, picked, type Clash, type Party } from "./clash";
import { conditionsOf, has, isOut, tiesTo } from "./conditions";
import { EFFECTS } from "./effects";
import { knows, type Fighter } from "./fighter";
import { pickOptions } from "./legality";
import { manoeuvreName, manoeuvres } from "./manoeuvres";
import type { Graded, Label, Option } from "./play";
import { beats, manoeuvresWon, succeeds, type Grade, type Role } from "./rolls";
import { purpose, weigh, type Run } from "./run";
import {
  barToWield,
  crampedBy,
  FIST,
  hasFreeHand,
  is,
  isClose,
  isStowed,
  mainWeapon,
  outreach,
  shortened,
  skillWith,
  weaponName,
  weaponOf,
  type Weapon,
} from "./weapons";
import { sufferWound } from "./wounds";

export const optionLabel = (key: string): Label => ({ key: `BM.D100.Option.${key}` });

/** A defender who does not react counts as having failed. */
const NO_DEFENCE = { target: 0, roll: 0, level: "failure" } as const;

const parryWith = (fighter: Fighter, weapon: Weapon): Attempt => ({
  skill: skillWith(fighter, weapon),
  use: "melee",
});

function barToParry(defender: Fighter, weapon: Weapon, attacker: Party): string | undefined {
  if (is(attacker.weapon, "ranged")) return is(weapon, "shield") ? undefined : "shieldsOnly";
  return isClose(defender, attacker.fighter) && crampedBy(weapon, attacker.weapon)
    ? "tooLong"
    : undefined;
}

function defenceOptions(run: Run, defender: Fighter, attacker: Party): Option[] {
  const held = defender.weapons.filter((weapon) => !isStowed(weapon) && !is(weapon, "ranged"));
  const parries = [...held, ...(hasFreeHand(defender) ? [FIST] : [])].map((weapon) => ({
    value: `parry ${weapon.id}`,
    label: purpose("parry", { weapon: weaponName(weapon) }),
    bar: barToWield(defender, weapon) ?? barToParry(defender, weapon, attacker),
    chance: run.chance(defender, parryWith(defender, weapon)),
  }));
  const dodges = (["evade", "acrobatics"] as const)
    .filter((skill) => knows(defender, skill))
    .map((skill) => ({
      value: skill,
      label: optionLabel(skill),
      bar: barToStep(defender),
      chance: run.chance(defender, { skill, use: "dodge" }),
    }));
  const reactions = [...parries, ...dodges].map((option) => ({
    ...option,
    bar: barToDefend(defender) ?? option.bar,
    costs: true,
  }));
  return [...reactions, { value: "none", label: optionLabel("none") }];
}

/** The defender's answer. One who is changing range has already made its Evade roll, the `dodge`. */
function defend(
  run: Run,
  fighter: Fighter,
  attacker: Party,
  dodge?: Graded,
): [Clash["defence"], Weapon, Graded?, boolean?] {
  const inHand = mainWeapon(fighter);
  if (dodge) return ["evade", inHand, dodge];
  const question = line("defends", { name: fighter.name });
  const [answer, id = ""] = run
    .choose("defence", fighter, question, defenceOptions(run, fighter, attacker))
    .split(" ");
  if (answer === "parry") {
    const weapon = weaponOf(fighter, id) ?? refuse("d100.weaponGone");
    const why = purpose("parry", { weapon: weaponName(weapon) });
    return [answer, weapon, run.test("parry", fighter, why, [parryWith(fighter, weapon)])];
  }
  if (answer === "evade" || answer === "acrobatics") {
    const falls = answer === "evade" && !fighter.styles.some(({ daredevil }) => daredevil);
    return [
      "evade",
      inHand,
      run.test("evade", fighter, purpose("evade"), [{ skill: answer, use: "dodge" }]),
      falls,
    ];
  }
  run.say("undefended", { name: fighter.name });
  return ["none", inHand];
}

function pickManoeuvres(clash: Clash, role: Role, count: number): void {
  const { run } = clash;
  const { fighter } = clash[role];
  if (count)
    run.say(count > 1 ? "winsMany" : "winsOne", { name: fighter.name, count }, { mark: role });
  for (let made = 0; made < count; made++) {
    const options = [
      ...pickOptions(moveOf(clash, role)),
      { value: "none", label: optionLabel("forgo") },
    ];
    const question = line("picks", { name: fighter.name, number: made + 1, count });
    const value = run.choose(`pick ${role} ${made}`, fighter, question, options);
    const [id, option = ""] = value.split(" ");
    const manoeuvre = manoeuvres.find((known) => known.id === id);
    if (!manoeuvre) return;
    clash.picks.push({ manoeuvre, role, option });
    const target = option && options.find((offered) => offered.value === value)?.label;
    run.say(
      target ? "pickedOn" : "picked",
      { manoeuvre: manoeuvreName(manoeuvre.id), target: target ?? "" },
      { mark: manoeuvre.side },
    );
  }
}

function applyManoeuvres(clash: Clash): void {
  for (const pick of clash.picks) {
    const { manoeuvre, role, option } = pick;
    const repeats = picked(clash, manoeuvre.id, role);
    if (pick === repeats[0])
      EFFECTS[manoeuvre.id]?.({
        ...moveOf(clash, role),
        id: manoeuvre.id,
        option,
        count: repeats.length,
      });
  }
}

/** What attacking costs the attacker: its missile, and any bandage. */
function afterEffort(clash: Clash): void {
  const { run } = clash;
  const { fighter } = clash.attacker;
  const weapon = weaponOf(fighter, clash.attacker.weapon.id) ?? FIST;
  const amount = weapon.load - picked(clash, "rapidReload").length;
  if (clash.ranged && amount > 0)
    run.add(fighter, "reloading", { weapon: weapon.id, name: weapon.name, amount });
  if (clash.ranged && is(weapon, "thrown")) {
    if (barToWield(fighter, weapon)) weapon.hand = "stowed";
    else run.drop(fighter, weapon);
  }
  if (!has(fighter, "bandaged")) return;
  run.remove(fighter, conditionsOf(fighter, "bandaged", "bleeding"));
  run.add(fighter, "bleeding");
}

/** One attack, from its roll to the last of its effects. */
export function exchange(
  run: Run,
  fighter: Fighter,
  foe: Fighter,
  held: Weapon,
  grade: Grade,
  dodge?: Graded,
): void {
  const ranged = is(held, "ranged");
  const close = !ranged && isClose(fighter, foe);
  const facing = mainWeapon(foe);
  const cramp = run.settled("cramp", close ? crampedBy(held, facing) : 0);
  // Only a foe who can still fight keeps anyone at a distance, and only with a weapon.
  const keptAway = !ranged && !close && !barToDefend(foe) && !is(facing, "natural");
  const atBay = run.settled("atBay", keptAway ? outreach(facing, held) : 0) > 0;
  const surprise = conditionsOf(foe, "surprised");
  const ambush = run.settled("ambush", surprise.filter(({ amount }) => !amount).length) > 0;
  const attempt: Attempt = {
    skill: skillWith(fighter, held),
    grade,
    use: ranged ? "ranged" : "melee",
  };
  const why = purpose("attack", { weapon: weaponName(held) });
  const attack = run.test("attack", fighter, why, [
    { ...attempt, atProne: ranged && has(foe, "prone") },
  ]);
  if (cramp) run.say("cramped", { weapon: held.name });
  if (atBay) run.say("atBay", { name: fighter.name, weapon: facing.name });

  const attacker = { fighter, weapon: shortened(held, cramp), roll: attack };
  const [defence, weapon, roll, falls = false] = defend(run, foe, attacker, dodge);
  if (roll) weigh([attack, roll]);
  const defender = { fighter: foe, weapon, roll: roll ?? NO_DEFENCE };
  const evaded = defence === "evade" && beats(defender.roll, attack);
  const hit = succeeds(attack) && !evaded;
  const guard = atBay ? facing : undefined;
  const clash: Clash = {
    run,
    attacker,
    defender,
    defence,
    hit,
    ranged,
    guard,
    ambush,
    falls,
    picks: [],
  };
  if (!hit) run.say(succeeds(attack) ? "evaded" : "missed");
  if (!ranged && !isOut(foe) && !tiesTo(fighter, foe, "engaged", "close").length)
    run.setRange(fighter, foe, "engaged");

  const { side, count } = manoeuvresWon({ attack: attack.level, defence: defender.roll.level });
  pickManoeuvres(
    clash,
    "attacker",
    (side === "attacker" ? count : 0) + Number(ambush && succeeds(attack)),
  );
  pickManoeuvres(clash, "defender", side === "defender" ? count : 0);

  landBlow(clash);
  applyManoeuvres(clash);
  pushBack(clash);
  if (clash.blow) sufferWound(run, clash.blow, attack, picked(clash, "killSilently").length > 0);
  if (clash.falls && !has(foe, "prone")) run.add(foe, "prone");
  for (const condition of surprise) condition.amount++;
  afterEffort(clash);
}
