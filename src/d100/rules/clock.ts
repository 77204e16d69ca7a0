/* What time does to conditions. */
import type { Cast } from "./cast";
import {
  conditionsOf,
  describe,
  has,
  isDead,
  ROUND_SECONDS,
  timeLeft,
  type Condition,
  type Kind,
} from "./conditions";
import { FATIGUE, type Fighter } from "./fighter";

function remind(cast: Cast, fighter: Fighter, condition: Condition): void {
  const detail = timeLeft(condition, cast.world.now);
  cast.say(
    "lasts",
    { name: fighter.name, effect: describe(fighter, condition) },
    { about: fighter.id, detail },
  );
}

/** The end of the fighter's own turn, which is the cast's. */
export function endTurn(cast: Cast, fighter: Fighter): void {
  const counted = fighter.conditions.filter(({ turns, since }) => turns > 0 && since !== cast.turn);
  for (const condition of counted) condition.turns--;
  for (const condition of counted) {
    if (condition.turns) remind(cast, fighter, condition);
    else cast.lift(fighter, [condition]);
  }
}

/** Ends what has run out by the world's time. When that is the time left to live, the fighter dies. */
export function expire(cast: Cast, fighter: Fighter): void {
  const over = fighter.conditions.filter(({ until }) => until !== null && until <= cast.world.now);
  if (isDead(fighter)) return cast.remove(fighter, over);
  if (!over.some(({ kind }) => kind === "dying")) return cast.lift(fighter, over);
  cast.remove(fighter, over);
  cast.add(fighter, "dead");
}

export function endRound(cast: Cast, fighter: Fighter): void {
  if (isDead(fighter)) return;
  cast.lift(fighter, conditionsOf(fighter, "surprised", "silenced", "flurry"));
  for (const condition of conditionsOf(fighter, "dying", "unconscious")) {
    if (condition.until === null) continue;
    condition.until -= ROUND_SECONDS;
    if (condition.until > cast.world.now) remind(cast, fighter, condition);
  }
  expire(cast, fighter);
}

export function startRound(cast: Cast, fighter: Fighter): void {
  if (!has(fighter, "bleeding") || isDead(fighter)) return;
  fighter.fatigue++;
  cast.say("bleeds", {
    name: fighter.name,
    fatigue: { key: `BM.D100.Fatigue.${FATIGUE[fighter.fatigue]}` },
  });
}

/** These mean nothing once the fight is over. */
const OF_THE_FIGHT: Kind[] = [
  "engaged",
  "close",
  "surprised",
  "silenced",
  "surrendered",
  "taken",
  "reloading",
];

export function leaveFight(cast: Cast, fighter: Fighter): void {
  const over = fighter.conditions.filter(
    ({ kind, turns }) => turns > 0 || OF_THE_FIGHT.includes(kind),
  );
  cast.remove(fighter, over);
}
