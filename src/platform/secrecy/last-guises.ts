/* Deleting a token, a row, a combat or a scene must give no secret away: the world remembers how each actor last appeared. */
import * as v from "valibot";
import { isSame } from "../core/data";
import { refuse } from "../core/refusal";
import { enqueue, isLeader, onTakingLead } from "../engine/relay/leader";
import { t } from "../foundry/i18n";
import { ActorModel } from "../models/base";
import { requireModel } from "../models/lookup";
import { defineControl } from "../ui/controls";
import { mostSecret, type Guise } from "./rules/guise";
import {
  guiseInPlay,
  guiseOfRow,
  guiseOfToken,
  guiseOutOfPlay,
  hasLostToken,
  lastGuise,
  lastGuises,
  rowsOfToken,
  unsavedGuises,
  usualGuise,
} from "./whereabouts";

/** Whether an actor is the GM's, and has no token or row in play to say how it appears. */
const isOutOfPlay = (actor: Actor | null | undefined): actor is Actor =>
  actor instanceof Actor && !actor.hasPlayerOwner && !guiseInPlay(actor);

/** The guises to store. That of an actor who is deleted, or back in play, is forgotten. */
function guisesToKeep(): Record<string, Guise> {
  const all = [...Object.entries(lastGuises.get()), ...unsavedGuises];
  return Object.fromEntries(all.filter(([id]) => isOutOfPlay(game.actors.get(id))));
}

async function saveGuises(): Promise<void> {
  for (const id of unsavedGuises.keys())
    if (!isOutOfPlay(game.actors.get(id))) unsavedGuises.delete(id);
  const isSaved = (): boolean => isSame(guisesToKeep(), lastGuises.get());
  if (!isLeader() || isSaved()) return;
  await enqueue(async () => isSaved() || lastGuises.set(guisesToKeep()));
}

/** Every tab notes it at once, so that nothing shows while the leader's write is on its way. */
function remember(actor: Actor, guise: Guise): void {
  if (!actor.id || isSame(guise, guiseOutOfPlay(actor))) return;
  unsavedGuises.set(actor.id, guise);
  actor.render();
  void saveGuises();
}

function rememberToken(token: TokenDocument): void {
  const actor = token.actorLink ? game.actors.get(token.actorId ?? "") : null;
  if (!isOutOfPlay(actor)) return;
  const guise = guiseOfToken(token, actor);
  if (token.parent?.active || rowsOfToken(token).length > 0) remember(actor, guise);
  else if (!lastGuise(actor))
    remember(actor, mostSecret([guiseOutOfPlay(actor), guise], actor.name) ?? guise);
}

function rememberRow(row: Combatant): void {
  if (!hasLostToken(row) && isOutOfPlay(row.actor)) remember(row.actor, guiseOfRow(row));
}

export function watchGuises(): void {
  Hooks.on("deleteToken", rememberToken);
  Hooks.on("deleteScene", ({ tokens }) => tokens.forEach(rememberToken));
  Hooks.on("deleteCombatant", rememberRow);
  Hooks.on("deleteCombat", ({ combatants }) => combatants.forEach(rememberRow));
  for (const hook of ["createToken", "createCombatant", "createCombat"] as const)
    Hooks.on(hook, () => void saveGuises());
  Hooks.on("updateScene", (_scene, { active }) => void (active && saveGuises()));
  onTakingLead(saveGuises);
}

/** Tells the GM how players know an actor who is out of play. Null if that is as usual. */
export function guiseNote(actor: Actor): string | null {
  if (!game.user.isGM || actor.pack || !isOutOfPlay(actor)) return null;
  const { isHidden, name } = guiseOutOfPlay(actor);
  if (isHidden) return t("BM.Secret.stillHidden");
  if (name === usualGuise(actor).name) return null;
  return t("BM.Secret.stillKnownAs", { name: name ?? t("BM.Secret.unknown") });
}

/** Lets players know an actor by its prototype token again. */
export const dropGuise = defineControl("dropGuise", { actor: v.string() }, async (input) => {
  if (!game.user.isGM) refuse("gmOnly");
  const { parent: actor } = requireModel(input.actor, ActorModel);
  if (!actor.id) return;
  unsavedGuises.delete(actor.id);
  await lastGuises.set({ ...guisesToKeep(), [actor.id]: usualGuise(actor) });
  actor.render();
});
