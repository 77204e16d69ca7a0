/* What follows from a card's data. Nothing here is stored, so a corrected test changes its damage by itself. */
import { attackerApplies } from "../../platform/foundry/settings";
import { findModel, ownsUuid } from "../../platform/models/lookup";
import { MetalActor, type Blow } from "../models/metal-actor";
import { conflictDamage, shareQualities, type DamageInput } from "../rules/damage";
import { resultOf } from "../rules/rolled-test";
import { coverAlways } from "../settings";
import { MAIN, type Hit, type Play, type TestData } from "./card-data";

export const testOf = (play: Play, id: string): TestData | undefined =>
  play.tests.find((test) => test.id === id);

function mainResult(play: Play): { success: boolean; qualities: number } {
  const test = testOf(play, MAIN);
  return test ? resultOf(test) : { success: true, qualities: 0 };
}

export const lands = (play: Play, hit: Hit): boolean => !hit.onSuccess || mainResult(play).success;

export function exchangeOf(play: Play, hit: Hit): DamageInput {
  const { success, qualities } = mainResult(play);
  const shares = shareQualities(
    qualities,
    play.hits.map(({ share }) => share),
  );
  const defence = testOf(play, hit.id);
  return {
    attack: { success, qualities: shares[play.hits.indexOf(hit)] ?? 0 },
    menace: play.menace,
    defence: defence ? resultOf(defence) : null,
    cover: hit.cover,
    coverAlways: coverAlways.get(),
  };
}

export function damageOf(play: Play, hit: Hit): number {
  if (hit.applied) return hit.applied.damage;
  return (
    hit.override ?? (lands(play, hit) ? (hit.fixed ?? conflictDamage(exchangeOf(play, hit))) : 0)
  );
}

export const awaitsDefence = (play: Play, hit: Hit): boolean =>
  hit.fixed === null &&
  hit.override === null &&
  !hit.applied &&
  !hit.undefended &&
  !testOf(play, hit.id) &&
  lands(play, hit) &&
  !findModel(hit.actor, MetalActor)?.isOut;

/** A Tempête's hit deals no damage: it has a fate instead. */
export const isStorm = (hit: Hit): boolean => hit.fixed === 0;

export const isReady = (play: Play, hit: Hit): boolean =>
  !hit.applied &&
  !hit.spared &&
  !awaitsDefence(play, hit) &&
  (isStorm(hit) || damageOf(play, hit) > 0);

export const mayApply = (user: User, play: Play, hit: Hit): boolean =>
  isStorm(hit)
    ? user.isGM
    : ownsUuid(user, hit.actor) || (attackerApplies.get() && ownsUuid(user, play.actor));

/** Whether a test may still be corrected: until the damage that depends on it is applied. */
export function isOpen(play: Play, test: TestData): boolean {
  // In a run of stabilisation tests, each but the last has been built upon.
  if (test.purpose === "stabilise") return play.tests.at(-1)?.id === test.id;
  return !play.hits.some(
    (hit) => hit.applied && (test.id === MAIN ? hit.onSuccess : hit.id === test.id),
  );
}

/** The hits or asks that `user` may know of. */
export const shownTo = <T extends { secret: boolean }>(user: User, all: T[]): T[] =>
  all.filter(({ secret }) => user.isGM || !secret);

export function blowOf(play: Play, hit: Hit): Blow {
  const cause = [play.label, hit.actor !== play.actor && play.name].filter(Boolean).join(" · ");
  return {
    id: hit.id,
    damage: damageOf(play, hit),
    social: play.social,
    cause,
    fall: hit.fate === "dead" ? "dead" : "unconscious",
  };
}
