/* What a test changes besides its card. Each follows the difference between two results, so corrections carry over. */
import type { CommandDraft } from "../../platform/commands/command-draft";
import { iconPath } from "../../platform/core/system";
import { stableId } from "../../platform/core/text";
import { t } from "../../platform/foundry/i18n";
import { findModel, modelIn } from "../../platform/models/lookup";
import { CharacterModel } from "../models/character";
import { addExalDice } from "../models/exal";
import { AspectModel, type Power } from "../models/items";
import { MetalActor } from "../models/metal-actor";
import { CRITICAL_EXAL } from "../rules/exal";
import type { TestResult } from "../rules/test";
import { HOUR, hoursHeld, isMortal, sequelScore, type Wound } from "../rules/wounds";
import type { Play, Purpose, TestData } from "./card-data";

export const NO_RESULT: TestResult = { total: 0, success: false, critical: false, qualities: 0 };

type Consequence = (
  draft: CommandDraft,
  test: TestData,
  results: { before: TestResult; after: TestResult },
  play: Play,
) => void;

/** Whether a power stays at work once triggered. */
export const lasts = ({ kind, dice, rolled }: Power): boolean =>
  kind === "maintained" || (kind === "instant" && dice > 0 && !rolled);

export function setPowers(
  draft: CommandDraft,
  bearer: MetalActor | null,
  ids: readonly string[],
  active: boolean,
): void {
  for (const weapon of bearer?.godWeapons ?? []) {
    for (const power of draft.edit(weapon).powers)
      if (ids.includes(power.id)) power.active = active && lasts(power);
  }
}

/** Gives a wound its flaw, or changes or removes the one that it has. */
export function setSequel(
  draft: CommandDraft,
  patient: CharacterModel,
  wound: Wound,
  score: number,
): void {
  const id = stableId(wound.id);
  const flaw = modelIn(patient.parent.items.get(id), AspectModel);
  const name = t(wound.cause ? "BM.Wound.sequelOf" : "BM.Wound.sequel", { cause: wound.cause });
  wound.sequel = score;
  if (flaw && score) draft.edit(flaw).score = score;
  else if (flaw) draft.delete(flaw.parent);
  else if (score)
    draft.create(
      "Item",
      { type: "aspect", name, img: iconPath("stitched-wound"), system: { score, flaw: true } },
      patient.parent,
      id,
    );
}

function treated(
  draft: CommandDraft,
  { target, refs }: TestData,
): { patient: CharacterModel; wound: Wound } | null {
  const patient = findModel(target, CharacterModel);
  const wound = patient && draft.edit(patient).wounds.find(({ id }) => refs.includes(id));
  return wound ? { patient, wound } : null;
}

export const CONSEQUENCES: Partial<Record<Purpose, Consequence>> = {
  power(draft, { actor, refs }, { before, after }, { scene }) {
    if (after.success !== before.success)
      setPowers(draft, findModel(actor, MetalActor), refs, after.success);
    if (after.critical !== before.critical)
      addExalDice(draft, scene, after.critical ? CRITICAL_EXAL : -CRITICAL_EXAL);
  },

  backwash(draft, { actor, refs }, { before, after }) {
    if (before === NO_RESULT ? !after.success : after.success !== before.success) {
      setPowers(draft, findModel(actor, MetalActor), refs, after.success);
    }
  },

  block(draft, { target, refs }, { before, after }) {
    const opponent = findModel(target, MetalActor);
    const preparation = opponent && draft.edit(opponent).preparation;
    if (preparation && refs.includes(preparation.id))
      preparation.blocked += after.qualities - before.qualities;
  },

  stabilise(draft, test, { before, after }) {
    const gained = hoursHeld(after) - hoursHeld(before);
    const found = treated(draft, test);
    if (!found || !gained) return;
    const { wound, patient } = found;
    const data = draft.edit(patient);
    const wasMortal = data.wounds.some(isMortal);
    const now = game.time.worldTime;
    wound.hours = Math.max(0, wound.hours + gained);
    wound.heldUntil = wound.hours ? Math.max(now, wound.heldUntil ?? now) + gained * HOUR : null;
    const mortal = data.wounds.some(isMortal);
    if (mortal !== wasMortal && data.state === (mortal ? "unconscious" : "dying"))
      data.state = mortal ? "dying" : "unconscious";
  },

  sequel(draft, test, { before, after }) {
    const found = treated(draft, test);
    if (found && (before === NO_RESULT || sequelScore(before) !== sequelScore(after))) {
      setSequel(draft, found.patient, found.wound, sequelScore(after));
    }
  },
};
