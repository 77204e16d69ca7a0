/* What time does to conditions. */
import type { Cast } from "./cast";
import { conditionsOf, has, isDead, ROUND_SECONDS, type Kind } from "./conditions";
import { FATIGUE, type Fighter } from "./fighter";

/** The end of the fighter's own turn, which is the cast's. */
export function endTurn(cast: Cast, fighter: Fighter): void {
  const counted = fighter.conditions.filter(({ turns, since }) => turns > 0 && since !== cast.turn);
  for (const condition of counted) condition.turns--;
  const over = counted.filter(({ turns }) => !turns);
  cast.lift(fighter, over);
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
  cast.lift(fighter, conditionsOf(fighter, "surprised", "silenced"));
  cast.remove(fighter, conditionsOf(fighter, "flurry"));
  for (const condition of conditionsOf(fighter, "dying", "unconscious")) {
    if (condition.until !== null) condition.until -= ROUND_SECONDS;
  }
  expire(cast, fighter);
}

export function startRound(cast: Cast, fighter: Fighter): void {
  if (!has(fighter, "bleeding") || isDead(fighter)) return;
  fighter.fatigue++;
  cast.say("bleeds", { name: fighter.name, fatigue: { key: `BM.D100.Fatigue.${FATIGUE[fighter.fatigue]}` } });
}

/** These mean nothing once the fight is over. */
const OF_THE_FIGHT: Kind[] = ["engaged", "close", "surprised", "silenced", "surrendered", "taken", "reloading"];

export function leaveFight(cast: Cast, fighter: Fighter): void {
  const over = fighter.conditions.filter(({ kind, turns }) => turns > 0 || OF_THE_FIGHT.includes(kind));
  cast.remove(fighter, over);
}
