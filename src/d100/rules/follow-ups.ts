/* The actions that undo what a manoeuvre or a wound has done. */
import { half } from "../../platform/core/numbers";
import { refuse } from "../../platform/core/refusal";
import { barToAct, barToAttack, barToDefend, barToStep, type Attempt } from "./abilities";
import { hitPoints, locationName, locationOf, maxHitPoints, type Location } from "./body";
import { line, type Range } from "./cast";
import { conditionsOf, has, isOut, stillHolds, type Condition } from "./conditions";
import { againstTrip } from "./effects";
import { exchange, optionLabel } from "./exchange";
import type { Fighter, Skill } from "./fighter";
import { parseFormula } from "./formula";
import { manoeuvreName } from "./manoeuvres";
import type { Graded } from "./play";
import { beats, succeeds } from "./rolls";
import { purpose, weigh, type Run } from "./run";
import { isStowed, mainWeapon, weaponName, weaponOf, wield, type Weapon } from "./weapons";
import { hurt, pointsLeft, sufferWound } from "./wounds";

const DAY_SECONDS = 86_400;

/** The condition that the play is about. */
export const subjectOf = ({ play }: Run, fighter: Fighter): Condition =>
  fighter.conditions.find(({ id }) => id === play.ref) ?? refuse("d100.over");

export const weaponFor = ({ play }: Run, fighter: Fighter): Weapon =>
  weaponOf(fighter, play.ref) ?? refuse("d100.weaponGone");

const anyOf = (skills: Skill[]): Attempt[] => skills.map((skill) => ({ skill }));

/** The roll of the one who acts, at the grade that was declared. */
export function attempt(run: Run, fighter: Fighter, attempts: Attempt[]): Graded {
  const graded = attempts.map((each) => ({ ...each, grade: run.play.grade }));
  return run.test("action", fighter, { key: `BM.D100.Action.${run.play.action}` }, graded);
}

/** Whether `roll` wins outright against a fresh roll of the foe's. */
function prevails(run: Run, roll: Graded, foe: Fighter, attempts: Attempt[]): boolean {
  const opposed = run.test("opposition", foe, purpose("opposition"), attempts);
  weigh([roll, opposed]);
  return beats(roll, opposed);
}

/** Ends a condition: at once if no foe is fit to prevent it, else by an opposed roll. */
function struggle(
  run: Run,
  fighter: Fighter,
  conditions: Condition[],
  foes: Condition[],
  skills: Skill[],
): void {
  const foe = foes
    .map(({ other }) => run.find(other))
    .find((other) => other && !barToDefend(other));
  const free = !foe || prevails(run, attempt(run, fighter, anyOf(skills)), foe, anyOf(skills));
  if (free) run.lift(fighter, conditions);
  else run.say("fails", { name: fighter.name });
}

export function stand(run: Run, fighter: Fighter): void {
  struggle(run, fighter, [subjectOf(run, fighter)], conditionsOf(fighter, "engaged", "close"), [
    "brawn",
    "athletics",
  ]);
}

export function breakFree(run: Run, fighter: Fighter): void {
  const hold = subjectOf(run, fighter);
  struggle(
    run,
    fighter,
    [hold],
    [hold],
    hold.kind === "entangled" ? ["brawn"] : ["brawn", "unarmed"],
  );
}

/** A pull on an entangling weapon: a trip with no attack roll. */
export function tug(run: Run, fighter: Fighter): void {
  const { other, origin } = subjectOf(run, fighter);
  const foe = run.fighter(other);
  if (run.resists("trip", foe, manoeuvreName("trip"), againstTrip(foe), origin))
    run.say("resists", { name: foe.name });
  else run.inflictOnce(foe, "prone");
}

export const impalementIn = ({ play }: Run, victim: Fighter): Condition =>
  conditionsOf(victim, "impaled").find(({ id }) => id === (play.ref || id)) ??
  refuse("d100.notImpaled", { name: victim.name });

export function pullOut(run: Run, fighter: Fighter, victim: Fighter): void {
  const impaled = impalementIn(run, victim);
  const roll = attempt(run, fighter, anyOf(["brawn"]));
  const options = [
    {
      value: "resist",
      label: optionLabel("resist"),
      bar: barToDefend(victim),
      chance: run.chance(victim, { skill: "brawn" }),
    },
    { value: "none", label: optionLabel("allow") },
  ];
  const asked = victim !== fighter && succeeds(roll);
  const resisted =
    asked &&
    run.choose("resist", victim, line("reacts", { name: victim.name }), options) === "resist";
  if (!(resisted ? prevails(run, roll, victim, anyOf(["brawn"])) : succeeds(roll))) {
    // The next try waits for the next turn.
    for (const side of fighter.conditions) if (side.id === impaled.id) side.since = run.turn;
    return run.say("stuck", { weapon: impaled.name });
  }
  const owner = run.find(impaled.other);
  const weapon =
    owner && weaponOf(owner, owner.conditions.find(({ id }) => id === impaled.id)?.weapon ?? "");
  run.lift(victim, [impaled]);
  // Nobody holds a weapon that was thrown, or let go of.
  if (owner && owner !== fighter && weapon && isStowed(weapon)) run.drop(owner, weapon);
  const { dice, bonus } = parseFormula(impaled.damage);
  const rolled = Math.max(0, run.roll("pull", ...dice) + bonus);
  const value = `${impaled.barbed ? rolled : half(rolled)}`;
  const damage = Number(run.tweak({ id: "damage", label: purpose("damage"), value }));
  run.say(impaled.barbed ? "torn" : "pulled", { rolled, damage }, { mark: "damage" });
  const location = locationOf(victim, impaled.location) ?? refuse("d100.over");
  const injury = { id: "pull", victim, location, damage };
  hurt(run, injury);
  sufferWound(run, injury, roll);
}

/** One more action towards picking up or reloading a weapon. */
export function workOn(run: Run, fighter: Fighter): void {
  const task = subjectOf(run, fighter);
  task.amount--;
  if (task.amount > 0) return run.say("toGo", { weapon: task.name, count: task.amount });
  run.lift(fighter, [task]);
  const weapon = weaponOf(fighter, task.weapon);
  if (weapon && task.kind === "dropped") wield(fighter, weapon);
}

export function ready(run: Run, fighter: Fighter): void {
  const weapon = weaponFor(run, fighter);
  wield(fighter, weapon);
  run.say("readied", { name: fighter.name, weapon: weapon.name });
}

const OUTCOMES = { close: "", engaged: "opened", apart: "left" };

/** The foe may let it happen, oppose it, or strike at the one who moves, who then gets there unless gripped. */
export function changeRange(run: Run, fighter: Fighter, foe: Fighter, range: Range): void {
  const dodge: Attempt = { skill: "evade", use: "dodge" };
  const weapon = mainWeapon(foe);
  const bar = barToAct(foe) ?? barToDefend(foe) ?? barToStep(foe);
  const options = [
    {
      value: "oppose",
      label: optionLabel("oppose"),
      bar,
      costs: true,
      chance: run.chance(foe, dodge),
    },
    {
      value: "strike",
      label: purpose("attack", { weapon: weaponName(weapon) }),
      bar: barToAttack(foe),
      costs: true,
    },
    { value: "none", label: optionLabel("allow") },
  ];
  const answer = run.choose("react", foe, line("reacts", { name: foe.name }), options);
  if (answer === "strike")
    exchange(run, foe, fighter, weapon, "standard", attempt(run, fighter, [dodge]));
  const stopped =
    answer === "oppose" && !prevails(run, attempt(run, fighter, [dodge]), foe, [dodge]);
  const seized = answer === "strike" && has(fighter, "gripped");
  if (stopped || seized || isOut(fighter)) return run.say("fails", { name: fighter.name });
  run.setRange(fighter, foe, range);
  if (OUTCOMES[range]) run.say(OUTCOMES[range], { name: fighter.name });
}

/** The wound that First Aid goes to: one that kills, the soonest first, else the deepest that is untreated. */
export function worstWound(patient: Fighter): Location | undefined {
  const [dying] = conditionsOf(patient, "dying").sort((a, b) => (a.until ?? 0) - (b.until ?? 0));
  const share = (location: Location): number =>
    hitPoints(patient, location) / maxHitPoints(patient, location);
  const untreated = patient.locations.filter(({ damage, treated }) => damage && !treated);
  return (
    locationOf(patient, dying?.location ?? "") ?? untreated.sort((a, b) => share(a) - share(b))[0]
  );
}

export function firstAid(run: Run, fighter: Fighter, patient: Fighter): void {
  if (!succeeds(attempt(run, fighter, anyOf(["firstAid"]))))
    return run.say("fails", { name: fighter.name });
  if (has(patient, "bleeding")) {
    run.lift(patient, conditionsOf(patient, "bleeding"));
    run.add(patient, "bandaged", { until: run.world.now + DAY_SECONDS });
  }
  const location = worstWound(patient);
  if (!location) return;
  const healed = Math.min(location.damage, run.roll("healing", 3));
  Object.assign(location, { damage: location.damage - healed, treated: true });
  const data = { name: patient.name, location: locationName(location), healed };
  run.say("healed", data, { about: patient.id, detail: pointsLeft(patient, location) });
  const isOver = (each: Condition): boolean =>
    !stillHolds(patient, each) || (each.kind === "dying" && each.location === location.id);
  run.lift(patient, patient.conditions.filter(isOver));
}
