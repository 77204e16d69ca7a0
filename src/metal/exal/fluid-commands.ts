/* What the GM does on the card of a fluid effect. */
import * as v from "valibot";
import { defineCardCommand } from "../../platform/cards/card-command";
import { refuse } from "../../platform/core/refusal";
import { booleanInput } from "../../platform/engine/commands/inputs";
import { t } from "../../platform/foundry/i18n";
import { findModel } from "../../platform/models/lookup";
import { MetalActor } from "../actors/metal-actor";
import { isUntargetedCorrection } from "../migrations/rules/legacy-cards";
import type { Harm } from "../rules/fluid";
import { hasAppliedHit, type Hit } from "../rules/rolling/exchange";
import { FluidCard } from "./fluid-card";
import { findVictims } from "./victims";

/** Marks all the victims that are still to be hit as struck, or as spared. The absent are left as they are by "all". */
export const setVictims = defineCardCommand(
  "metal.setVictims",
  { by: "gm", on: FluidCard, input: { struck: booleanInput } },
  (draft, card, { struck }) => {
    const open = draft.edit(card).hits.filter(({ applied }) => !applied);
    if (open.length === 0) refuse("alreadyApplied");
    for (const hit of open) {
      if (!struck || !findModel(hit.actor, MetalActor)?.absent) hit.spared = !struck;
    }
  },
);

/** Whether the GM has marked this hit as struck or spared by hand. */
function wasCorrected({ steps }: FluidCard, harm: Harm, hit: Hit): boolean {
  if (steps.some(({ command }) => command === setVictims.commandName)) return true;
  const corrections = steps.filter(({ command }) => command === "metal.setVictim");

  return corrections.some(({ target }) =>
    target ? target === hit.id : isUntargetedCorrection(harm, hit),
  );
}

export const setCentre = defineCardCommand(
  "metal.setCentre",
  { by: "gm", on: FluidCard, input: { value: v.string() } },
  (draft, card, { value }) => {
    const harm = card.rule.harm ?? refuse("cardMovedOn");
    if (hasAppliedHit(card)) refuse("alreadyApplied");
    const data = draft.edit(card);
    const victims = findVictims(draft, card.scene, harm, value);
    const hits = victims.hits.map((found) => {
      const listed = data.hits.find(({ actor }) => actor === found.actor);
      if (!listed) return found;
      const spared = wasCorrected(card, harm, listed) ? listed.spared : found.spared;
      return { ...listed, distance: found.distance, spared };
    });
    Object.assign(data, victims, { hits });
  },
);

/** What a Brèche lets in. The GM finishes each on its sheet. */
const INCARNATIONS = {
  godWeapon: { type: "godWeapon", system: {} },
  undead: { type: "figurant", system: { value: 3 } },
  monster: { type: "figurant", system: { value: 4, monster: true } },
} as const;

export const incarnate = defineCardCommand(
  "metal.incarnate",
  { by: "gm", on: FluidCard, input: { form: v.picklist(["godWeapon", "undead", "monster"]) } },
  (draft, card, { form }) => {
    if (!card.rule.incarnates) refuse("cardMovedOn");
    const name = t(`BM.Incarnation.${form}`);
    const id = draft.newId();
    const uuid = draft.create("Actor", { ...INCARNATIONS[form], name });
    draft.edit(card).born.push({ id, name, uuid });
  },
);
