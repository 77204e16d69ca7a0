/* Saying whom an action is for, with or without a map. */
import * as v from "valibot";
import { CombatantModel } from "../combat/models";
import { refuse } from "../core/refusal";
import { booleanInput } from "../engine/commands/inputs";
import { hasBody, requireModel, selectedActors, targetedActors } from "../models/lookup";
import { defineControl } from "../ui/controls";
import { redraw } from "../ui/redraw";
import { ActorPicker } from "./actor-picker";
import { noteTargetsChanged } from "./aims";
import type { ActorQuestion } from "./candidates";
import { markedRows } from "./marks";

const KEEP_OTHERS = { releaseOthers: false };

function releaseTargets(): void {
  for (const token of [...game.user.targets]) token.setTarget(false, KEEP_OTHERS);
  markedRows.clear();
}

/** A row's target button. As on the map, it replaces the other targets unless Shift is held. */
export const targetCombatant = defineControl(
  "targetCombatant",
  { combatant: v.string(), shift: booleanInput },
  ({ combatant, shift }) => {
    const row = requireModel(combatant, CombatantModel).parent;
    const wasTargeted = targetedActors().some((actor) => actor === row.actor);
    if (!wasTargeted && !shift) releaseTargets();
    const otherRows = [...markedRows].filter((uuid) => uuid !== combatant);
    const token = row.token?.object;
    token?.setTarget(!wasTargeted, KEEP_OTHERS);
    markedRows.clear();
    for (const uuid of otherRows) markedRows.add(uuid);
    if (!token && !wasTargeted) markedRows.add(combatant);
    noteTargetsChanged();
    redraw();
  },
);

/** Targeting a token on the map takes the place of the rows that were targeted. */
export function watchTargets(): void {
  Hooks.on("targetToken", (user, _token, isTargeted) => {
    if (user !== game.user) return;
    if (isTargeted) markedRows.clear();
    noteTargetsChanged();
  });
}

/** The id of the card that was posted; null if a window was opened, or if the user has been told why not. */
export type Posted = Promise<string | null>;

/** Opens a window that asks for actors. `then` runs once they are picked. */
export async function askForActors(
  question: ActorQuestion,
  then: (uuids: [string, ...string[]]) => unknown,
): Posted {
  await new ActorPicker(question, then).show();
  return null;
}

/** Calls `then` with the user's targets, or asks for them first if there are none, or too many. */
export async function withTargets(
  question: ActorQuestion,
  then: (uuids: [string, ...string[]]) => Posted,
): Posted {
  const [first, ...others] = targetedActors().map(({ uuid }) => uuid);
  const fits = first !== undefined && (question.several || others.length === 0);
  return fits ? then([first, ...others]) : askForActors(question, then);
}

/** Calls `then` with the selected token or the user's character, or asks first which of their actors acts. */
export async function withActor(
  question: Omit<ActorQuestion, "owned" | "several">,
  then: (uuid: string) => Posted,
): Posted {
  const actor = selectedActors().find(hasBody) ?? game.user.character;
  if (actor) return then(actor.uuid);
  if (!game.user.isGM && !game.actors.some(({ isOwner }) => isOwner)) refuse("noActor");
  return askForActors({ ...question, owned: true }, ([uuid]) => then(uuid));
}
