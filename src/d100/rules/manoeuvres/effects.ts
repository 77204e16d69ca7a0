/* What each manoeuvre does. */
import { landStrayBlow, strikeWeapon } from "../attack/blow";
import { rollDamage } from "../attack/damage-roll";
import { meleeAttempt } from "../attack/defence";
import { picksOf, viewpointOf, type Exchange } from "../attack/exchange";
import type { ManoeuvreId } from "../attack/picks";
import { purposePhrase } from "../engine/log";
import { naming } from "../fighter/condition";
import { ARMOUR_LAYERS } from "../fighter/location";
import type { Attempt } from "../fighter/rating";
import { conditionsOf } from "../fighter/state";
import { hasTrait, itemIdOf } from "../fighter/weapon";
import { disarm, entangle, grip, impale, pinWeapon, takeWeapon } from "./holds";
import { attemptsAgainstTrip, injuryOrWasted, overcomes, type ManoeuvreUse } from "./use";

/**
 * What a manoeuvre does once the blow has landed, or else the name of the function that checks whether it was picked.
 */
type Effect =
  | ((use: ManoeuvreUse) => void)
  | { readBy: "landBlow" | "pushBack" | "overcomes" | "settleMissile" };

function forbidAttacks({ resolution, foe, count }: ManoeuvreUse): void {
  resolution.inflict(foe.fighter, { kind: "noAttack", turns: count });
}

const EFFECTS: Record<ManoeuvreId, Effect> = {
  bypassArmour: { readBy: "landBlow" },
  chooseLocation: { readBy: "landBlow" },
  circumventParry: { readBy: "landBlow" },
  enhanceParry: { readBy: "landBlow" },
  maximiseDamage: { readBy: "landBlow" },
  sunder: { readBy: "landBlow" },
  bash: { readBy: "pushBack" },
  standFast: { readBy: "pushBack" },
  forceFailure: { readBy: "overcomes" },
  rapidReload: { readBy: "settleMissile" },

  disarm,
  takeWeapon,
  pinWeapon,
  grip,
  entangle,
  impale,

  pressAdvantage: forbidAttacks,
  overextend: forbidAttacks,
  closeRange({ resolution, user, foe }) {
    resolution.setRange(user.fighter, foe.fighter, "close");
  },
  openRange({ resolution, user, foe }) {
    resolution.setRange(user.fighter, foe.fighter, "engaged");
    resolution.log("opened", { name: user.fighter.name });
  },
  withdraw({ resolution, user, foe }) {
    resolution.setRange(user.fighter, foe.fighter, "apart");
    resolution.log("left", { name: user.fighter.name });
  },
  arise({ exchange, resolution, user }) {
    exchange.defenderFalls = false;
    resolution.endSilently(user.fighter, conditionsOf(user.fighter, "prone"));
    resolution.log("stands", { name: user.fighter.name });
  },
  slipFree({ resolution, user }) {
    const holds = conditionsOf(user.fighter, "entangled", "pinned", "gripped");
    resolution.endConditions(user.fighter, holds);
  },
  flurry({ resolution, user, foe, count }) {
    // With no `since`, the present turn counts, so the condition ends with this turn.
    resolution.addCondition(user.fighter, {
      kind: "flurry",
      ...naming(foe.fighter.name),
      weapon: itemIdOf(user.weapon),
      attacksLeft: count,
      turns: 1,
      since: "",
    });
  },
  killSilently({ resolution, foe }) {
    resolution.inflictOnce(foe.fighter, "silenced");
  },

  trip(use) {
    const { resolution, foe } = use;
    if (overcomes(use, attemptsAgainstTrip(foe.fighter)))
      resolution.inflictOnce(foe.fighter, "prone");
  },
  compelSurrender(use) {
    const { resolution, foe } = use;
    if (overcomes(use, [{ skill: "willpower" }]))
      resolution.inflictOnce(foe.fighter, "surrendered");
  },
  blind(use) {
    const { resolution, user, foe } = use;
    const attempts: Attempt[] = [
      meleeAttempt(foe.fighter, foe.weapon),
      { skill: "evade", use: "dodge" },
    ];
    if (!overcomes(use, attempts)) return;
    const purpose = purposePhrase("blindness");
    const turns = resolution.rollOwn(user.fighter, { name: "blind", dice: [3], purpose, best: 3 });
    resolution.inflict(foe.fighter, { kind: "blinded", turns });
  },
  stunLocation(use) {
    const injury = injuryOrWasted(use);
    if (!injury || !overcomes(use, [{ skill: "endurance" }])) return;
    use.resolution.inflict(injury.victim, {
      kind: "stunned",
      location: injury.location.id,
      turns: injury.damage,
    });
  },
  bleed(use) {
    if (!injuryOrWasted(use) || !overcomes(use, [{ skill: "endurance" }])) return;
    use.resolution.inflictOnce(use.foe.fighter, "bleeding");
  },

  damageWeapon({ resolution, role, user, foe }) {
    // The attacker's blow has already gone to the weapon, in `landBlow`.
    if (role === "attacker") return;
    const damage = rollDamage(resolution, user, { id: "riposte", victim: foe.fighter });
    strikeWeapon(resolution, foe.fighter, foe.weapon, damage);
  },
  selectTarget({ resolution, foe, target }) {
    if (target) landStrayBlow(resolution, foe, { id: "stray", victim: resolution.fighter(target) });
  },
  accidentalInjury({ resolution, foe }) {
    const bypassed = hasTrait(foe.weapon, "natural") ? ARMOUR_LAYERS : [];
    landStrayBlow(resolution, foe, { id: "accident", victim: foe.fighter, bypassed });
  },
};

/** Plays each manoeuvre that was picked. A stacked one is played once, with its count. */
export function applyManoeuvres(exchange: Exchange): void {
  for (const pick of exchange.picks) {
    const effect = EFFECTS[pick.manoeuvre];
    const stack = picksOf(exchange, pick.manoeuvre, pick.role);
    if (typeof effect !== "function" || pick !== stack[0]) continue;
    effect({ ...viewpointOf(exchange, pick.role), ...pick, count: stack.length });
  }
}
