import * as v from "valibot";
import { defineCardCommand } from "../../platform/cards/card-command";
import { leave } from "../../platform/combat/ending";
import { defineCommand } from "../../platform/commands/command";
import type { CommandDraft } from "../../platform/commands/command-draft";
import { booleanInput } from "../../platform/commands/inputs";
import { phrase, refuse } from "../../platform/core/refusal";
import { actorsInPlay, isUnseen, modelsIn, requireModel } from "../../platform/models/lookup";
import { CharacterModel, lossCounter, lossOf } from "../models/character";
import { MetalActor } from "../models/metal-actor";
import { afterConflict } from "../rules/overrun";
import { awaitsSequel, isMortal, sequelDeadline, WORST_SEQUEL, type Wound } from "../rules/wounds";
import { CareCard } from "./care-card";
import { setSequel } from "./consequences";
import { woundOf } from "./setup";

type Patient = CareCard["patients"][number];

const patientOf = (
  draft: CommandDraft,
  { uuid, name }: MetalActor,
  wounds: Wound[],
  lapsed = false,
): Patient => ({
  id: draft.newId(),
  actor: uuid,
  name,
  wounds: wounds.map(({ id }) => id),
  lapsed,
});

/** Lands what was noted during a conflict, and posts its summary. */
export function landWounds(
  draft: CommandDraft,
  combatId: string,
  actors: Actor[],
  ending: boolean,
): void {
  const patients = modelsIn(actors, MetalActor).flatMap((model) => {
    if (!(model instanceof CharacterModel)) {
      return model.isOut && !isUnseen(model.parent) ? [patientOf(draft, model, [])] : [];
    }
    const data = draft.edit(model);
    const noted = data.wounds.filter(({ conflict }) => conflict === combatId);
    for (const wound of noted) {
      data.counters[lossCounter(wound)] += lossOf(wound);
      wound.conflict = "";
    }
    data.state = afterConflict(data.state);
    return noted.length || data.state !== model.state ? [patientOf(draft, model, noted)] : [];
  });
  if (ending || patients.some(({ wounds }) => wounds.length))
    draft.post({ type: "care", system: { heading: ending ? "ended" : "left", patients } });
}

/** Lands the wounds of those whose combat went while no GM was there to see it. */
export async function landOrphanWounds(): Promise<void> {
  for (const character of modelsIn(actorsInPlay(), CharacterModel)) {
    const isOver = (conflict: string): boolean =>
      conflict !== "" &&
      !game.combats.get(conflict)?.combatants.some(({ actor }) => actor === character.parent);
    for (const combatId of new Set(
      character.wounds.map(({ conflict }) => conflict).filter(isOver),
    )) {
      await leave({ ruleset: "metal", combatId, actors: [character.uuid] });
    }
  }
}

/** What the passing of time does to wounds: untreated sequels set in, and holds run out. */
export const checkClock = defineCommand("metal.clock", {}, (draft) => {
  draft.requireGm();
  const now = game.time.worldTime;
  const isLate = (wound: Wound): boolean => awaitsSequel(wound) && now > sequelDeadline(wound);
  const hasLapsed = (wound: Wound): boolean =>
    isMortal(wound) && wound.heldUntil !== null && wound.heldUntil <= now;
  const patients = modelsIn(actorsInPlay(), CharacterModel).flatMap((character) => {
    if (
      character.state === "dead" ||
      !character.wounds.some((wound) => isLate(wound) || hasLapsed(wound))
    )
      return [];
    const { wounds } = draft.edit(character);
    const [late, lapsed] = [wounds.filter(isLate), wounds.filter(hasLapsed)];
    for (const wound of late) setSequel(draft, character, wound, WORST_SEQUEL);
    for (const wound of lapsed) wound.heldUntil = null;
    return [patientOf(draft, character, [...new Set([...late, ...lapsed])], lapsed.length > 0)];
  });
  if (patients.length) draft.post({ type: "care", system: { heading: "time", patients } });
});

/** The GM's answer when a dying patient's hold has run out. */
defineCardCommand(
  "metal.lapse",
  CareCard,
  { ref: v.string(), dies: booleanInput },
  (draft, card, { ref, dies }) => {
    draft.requireGm();
    const patient =
      draft.edit(card).patients.find(({ id, lapsed }) => id === ref && lapsed) ??
      refuse("alreadyAnswered");
    patient.lapsed = false;
    if (dies) draft.edit(requireModel(patient.actor, CharacterModel)).state = "dead";
  },
);

defineCommand("metal.showWounds", { actor: v.string() }, (draft, { actor }) => {
  const character = requireModel(actor, CharacterModel);
  draft.requireOwner(character.parent);
  const system = { heading: "shown", patients: [patientOf(draft, character, character.wounds)] };
  draft.post({ type: "care", system, speaker: character.parent });
});

defineCommand("metal.wake", { actor: v.string() }, (draft, { actor }) => {
  draft.requireGm();
  const model = requireModel(actor, MetalActor);
  draft.edit(model).state = "standing";
  draft.noticeSpeaker = model.parent;
  draft.notice(phrase("BM.Notice.woken", { name: model.name }));
});

defineCommand(
  "metal.closeWound",
  { patient: v.string(), ref: v.string() },
  (draft, { patient, ref }) => {
    draft.requireGm();
    const character = requireModel(patient, CharacterModel);
    const data = draft.edit(character);
    const wound = woundOf(data, ref);
    data.wounds.splice(data.wounds.indexOf(wound), 1);
    if (data.state === "dying" && isMortal(wound) && !data.wounds.some(isMortal))
      data.state = "unconscious";
    draft.notice(phrase("BM.Notice.woundClosed", { name: character.name }));
  },
);
