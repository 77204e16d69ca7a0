import * as v from "valibot";
import { defineCardCommand } from "../../platform/cards/card-command";
import type { Departure } from "../../platform/combat/ruleset";
import { namedRow } from "../../platform/core/names";
import { phrase, refuse } from "../../platform/core/refusal";
import { defineCommand } from "../../platform/engine/commands/command";
import type { CommandDraft } from "../../platform/engine/commands/command-draft";
import { booleanInput } from "../../platform/engine/commands/inputs";
import { ownerOf } from "../../platform/engine/commands/senders";
import { findModel, modelsIn, requireModel } from "../../platform/models/lookup";
import { CharacterModel } from "../actors/character";
import { MetalActor } from "../actors/metal-actor";
import { fallenAmong } from "../belongings/spoils";
import { afterConflict } from "../rules/overrun";
import { withoutPowers } from "../rules/rolling/bond";
import {
  grantReprieve,
  hasHoldRunOut,
  isMortal,
  isSequelDue,
  lossCounter,
  lossOf,
  WORST_SEQUEL,
  woundOf,
  type Wound,
} from "../rules/wounds";
import { CareCard } from "./care-card";
import { setSequel } from "./sequels";

export type PatientRow = CareCard["patients"][number];

const patientRow = (
  draft: CommandDraft,
  model: MetalActor,
  wounds: Wound[],
  lapsed = false,
): PatientRow => ({
  id: draft.newId(),
  ...namedRow(model.name),
  secret: model.isUnseen,
  wounds: wounds.map(({ id }) => id),
  lapsed,
  state: model.state,
});

const actorsOf = (patients: PatientRow[]): Actor[] =>
  patients.map(({ actor }) => requireModel(actor, MetalActor).parent);

function landLoss(patient: CharacterModel["_source"], wound: Wound): void {
  patient.counters[lossCounter(wound)] += lossOf(wound);
  wound.conflict = "";
}

/** Adds to the counters the losses that wounds noted during a conflict, and posts the conflict's summary. */
export function landWounds(draft: CommandDraft, departure: Departure): void {
  const { combatId, actors, unseen, endsCombat } = departure;
  const rows = modelsIn(actors, MetalActor).flatMap((model) => {
    if (!(model instanceof CharacterModel)) {
      // Losing an argument fills a figurant's counter, but leaves no wound.
      if (model.state === "defeated") model.getUp(draft.edit(model));
      if (model.state === "conceded") draft.edit(model).state = "standing";
      const hasFallen = model.isOut || model.isOutWith(draft.peek(model));
      return hasFallen && !model.isUnseen ? [patientRow(draft, model, [])] : [];
    }
    const data = draft.edit(model);
    const noted = data.wounds.filter(({ conflict }) => conflict === combatId);
    for (const wound of noted) landLoss(data, wound);
    data.state = afterConflict(data.state);
    return noted.length || data.state !== model.state ? [patientRow(draft, model, noted)] : [];
  });
  const patients = rows.map((row) => (unseen.includes(row.actor) ? { ...row, secret: true } : row));
  if (!endsCombat && patients.every(({ wounds }) => wounds.length === 0)) return;
  const fallen = endsCombat ? fallenAmong(modelsIn(actors, MetalActor), () => draft.newId()) : [];
  const heading = endsCombat ? "ended" : "left";
  const card = { type: "care", system: { heading, patients, fallen } };
  if (!draft.newCard) {
    // The end of a conflict is no secret, whoever was in it.
    const isSecret = !endsCombat && patients.every(({ secret }) => secret);
    draft.post({
      ...card,
      summary: phrase(`BM.Care.${heading}`),
      visibility: isSecret ? "gm" : "public",
    });
    return;
  }
  // The last passe has posted a fluid card, whose Undo takes back the whole end, this summary included.
  draft.notice(phrase("BM.Notice.ended"), { for: "everyone" });
  draft.create("ChatMessage", { ...card, author: draft.sender.id });
}

/** Whether `playWoundsUntil` would change anything. */
export const hasWoundsDue = ({ state, wounds }: CharacterModel, now: number): boolean =>
  state !== "dead" && wounds.some((wound) => isSequelDue(wound, now) || hasHoldRunOut(wound, now));

/** What the passing of time does to a character's wounds: untreated sequels set in, and holds run out. */
export function playWoundsUntil(
  draft: CommandDraft,
  character: CharacterModel,
  now: number,
): PatientRow | null {
  if (!hasWoundsDue(character, now)) return null;
  const { wounds } = draft.edit(character);
  const late = wounds.filter((wound) => isSequelDue(wound, now));
  const lapsed = wounds.filter((wound) => hasHoldRunOut(wound, now));
  for (const wound of late) setSequel(draft, character, wound, WORST_SEQUEL);
  for (const wound of lapsed) {
    wound.heldUntil = null;
    wound.lapsed = true;
  }
  return patientRow(draft, character, [...new Set([...late, ...lapsed])], lapsed.length > 0);
}

export const checkClock = defineCommand(
  "metal.clock",
  { by: "gm", input: { patients: v.array(v.string()) } },
  (draft, input) => {
    const patients = input.patients
      .flatMap((uuid) => findModel(uuid, CharacterModel) ?? [])
      .flatMap((character) => playWoundsUntil(draft, character, game.time.worldTime) ?? []);
    if (patients.length)
      draft.post({
        type: "care",
        system: { heading: "time", patients },
        about: actorsOf(patients),
      });
  },
);

/** The GM's answer when a dying patient's hold has run out. */
export const answerLapse = defineCardCommand(
  "metal.lapse",
  { by: "gm", on: CareCard, input: { ref: v.string(), dies: booleanInput } },
  (draft, card, { ref, dies }) => {
    const patient =
      draft.edit(card).patients.find(({ id, lapsed }) => id === ref && lapsed) ??
      refuse("alreadyAnswered");
    patient.lapsed = false;
    const data = draft.edit(requireModel(patient.actor, CharacterModel));
    if (dies) data.state = "dead";
    else for (const wound of data.wounds) grantReprieve(wound, game.time.worldTime);
  },
);

export const showWounds = defineCommand(
  "metal.showWounds",
  { by: ownerOf("actor"), input: { actor: v.string() } },
  (draft, { actor }) => {
    const character = requireModel(actor, CharacterModel);
    // If it is unseen the whole card is veiled, and revealing that shows the row.
    const patient = { ...patientRow(draft, character, character.wounds), secret: false };
    const system = { heading: "shown", patients: [patient] };
    const summary = phrase("BM.Summary.wounds", { name: character.name });
    draft.post({ type: "care", system, summary, speaker: character.parent });
  },
);

export const wakeActor = defineCommand(
  "metal.wake",
  { by: "gm", input: { actor: v.string() } },
  (draft, { actor }) => {
    const model = requireModel(actor, MetalActor);
    const data = draft.edit(model);
    if (model.isHelpless) data.bonds = withoutPowers(data.bonds);
    model.getUp(data);
    draft.notice(phrase("BM.Notice.woken", { name: model.name }), {
      about: [model.parent],
      tells: "event",
    });
    if (model.isExhausted)
      draft.notice(phrase("BM.Notice.boxesCleared"), { about: [model.parent], tells: "numbers" });
  },
);

export const closeWound = defineCommand(
  "metal.closeWound",
  { by: "gm", input: { patient: v.string(), ref: v.string() } },
  (draft, { patient, ref }) => {
    const character = requireModel(patient, CharacterModel);
    const data = draft.edit(character);
    const wound = woundOf(data, ref);
    data.wounds.splice(data.wounds.indexOf(wound), 1);
    if (data.state === "dying" && isMortal(wound) && !data.wounds.some(isMortal))
      data.state = "unconscious";
    draft.notice(phrase("BM.Notice.woundClosed", { name: character.name }), {
      about: [character.parent],
    });
    if (!wound.conflict || lossOf(wound) === 0) return;
    landLoss(data, wound);
    const counter = phrase(`BM.Counter.${lossCounter(wound)}`);
    draft.notice(phrase("BM.Wound.landed", { counter, loss: lossOf(wound) }), {
      about: [character.parent],
      tells: "numbers",
    });
  },
);
