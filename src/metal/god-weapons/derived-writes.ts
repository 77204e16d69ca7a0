/* What follows from god-weapons' data, as statuses follow from an actor's. No plan holds it: an undo just sets it again. */
import * as v from "valibot";
import { CombatModel } from "../../platform/combat/models";
import { isSame, valueAt, type Data } from "../../platform/core/data";
import { SYSTEM_ID } from "../../platform/core/system";
import { addDerivedWriter } from "../../platform/engine/store/document-store";
import { commandOptions } from "../../platform/engine/store/document-writes";
import { canUpdate, hooks, sourceOf, updateDocument } from "../../platform/foundry/adapter";
import { modelIn, modelsIn, owns } from "../../platform/models/lookup";
import { MetalActor } from "../actors/metal-actor";
import { totalOf } from "../rules/rolling/power-effects";
import { bearerOf } from "./bearers";
import { GodWeaponModel } from "./model";

/** The permission that a user should have on a god-weapon: its player owns it, and its bearer's players observe it. */
function dueLevel(weapon: GodWeaponModel, user: User): number {
  const { OWNER, OBSERVER, NONE } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const bears = owns(user, bearerOf(weapon)?.parent);
  if (weapon.player === user.id || (bears && weapon.player === "bearer")) return OWNER;
  return bears ? OBSERVER : NONE;
}

/** A permission that was set here, and the one that the user had `before`. */
const grantSchema = v.object({ user: v.string(), level: v.number(), before: v.number() });
type Grant = v.InferOutput<typeof grantSchema>;

/** The grant behind a user's present `level`. There is none once the GM has set another level by hand. */
function grantOf(stored: unknown, user: string, level: number): Grant | undefined {
  const entries: unknown[] = Array.isArray(stored) ? stored : [];
  // Format 2 listed the users alone.
  if (entries.includes(user)) return { user, level, before: 0 };
  return entries
    .filter((entry) => v.is(grantSchema, entry))
    .find((grant) => grant.user === user && grant.level === level);
}

/**
 * The update that gives each player their due permission on a god-weapon. The flag `granted` lists the levels that
 * were set here, so that one which the GM has given by hand is never lowered.
 */
function ownershipUpdate(weapon: GodWeaponModel): Data {
  const source = sourceOf(weapon.parent);
  const stored = valueAt(source, ["flags", SYSTEM_ID, "granted"]) ?? [];
  const granted: Grant[] = [];
  const update: Data = {};
  for (const user of game.users.filter(({ isGM }) => !isGM)) {
    const level = Number(
      valueAt(source, ["ownership", user.id]) ?? valueAt(source, ["ownership", "default"]) ?? 0,
    );
    const byHand = grantOf(stored, user.id, level)?.before ?? level;
    const due = dueLevel(weapon, user);
    // A level that inherits the default is stored as -1.
    const isRaised = due > Math.max(byHand, 0);
    if (isRaised) granted.push({ user: user.id, level: due, before: byHand });
    const wanted = isRaised ? due : byHand;
    if (wanted !== level) update[`ownership.${user.id}`] = wanted;
  }
  if (!isSame(granted, stored)) update[`flags.${SYSTEM_ID}.granted`] = granted;
  return update;
}

/** The world's god-weapons, cached to spare each command a walk through the actors. Null after one is created or deleted. */
let worldWeapons: Actor[] | null = null;

function godWeapons(): GodWeaponModel[] {
  worldWeapons ??= game.actors.filter((actor) => modelIn(actor, GodWeaponModel) !== null);
  return modelsIn(worldWeapons, GodWeaponModel);
}

async function writeOwners(): Promise<void> {
  if (!game.user.isGM) return;
  const writes = godWeapons().flatMap((weapon) => {
    const update = ownershipUpdate(weapon);
    if (Object.keys(update).length === 0) return [];
    return updateDocument(weapon.parent, update, commandOptions());
  });
  await Promise.allSettled(writes);
}

/** Moves an initiative by what powers have changed since it was set, which keeps any figure that the GM has typed. */
async function writeInitiatives(): Promise<void> {
  const combatants = modelsIn(game.combats, CombatModel).flatMap((combat) => combat.combatants);
  const writes = combatants.flatMap(({ parent, actor, powerInitiative }) => {
    const bonus = totalOf(modelIn(actor, MetalActor)?.bonuses("initiative") ?? []);
    if (parent.initiative === null || bonus === powerInitiative || !canUpdate(parent, game.user))
      return [];
    const initiative = parent.initiative + bonus - powerInitiative;
    return updateDocument(parent, { initiative, "system.powerInitiative": bonus });
  });
  await Promise.allSettled(writes);
}

export function registerWeaponWriters(): void {
  addDerivedWriter(writeOwners);
  addDerivedWriter(writeInitiatives);
  for (const hook of ["createActor", "deleteActor"]) hooks().on(hook, () => (worldWeapons = null));
}
