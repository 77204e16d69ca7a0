/* What the GM does on the card of a fluid effect. */
import * as v from "valibot";
import { defineCardCommand } from "../../platform/cards/card-command";
import { refuse } from "../../platform/core/refusal";
import { t } from "../../platform/foundry/i18n";
import { FluidCard } from "../cards/fluid-card";
import { hasAppliedHit } from "../rolling/exchange";
import { findVictims } from "./victims";

export const setCentre = defineCardCommand(
  "metal.setCentre",
  FluidCard,
  { value: v.string() },
  (draft, card, { value }) => {
    draft.requireGm();
    const harm = card.rule.harm ?? refuse("cardMovedOn");
    if (hasAppliedHit(card)) refuse("alreadyApplied");
    Object.assign(draft.edit(card), findVictims(draft, card.scene, harm, value));
  },
);

/** What a Brèche lets in. The GM finishes each on its sheet. */
const INCARNATIONS = {
  godWeapon: { documentName: "Item", type: "godWeapon", system: {} },
  undead: { documentName: "Actor", type: "figurant", system: { value: 3 } },
  monster: { documentName: "Actor", type: "figurant", system: { value: 4, monster: true } },
} as const;

export const incarnate = defineCardCommand(
  "metal.incarnate",
  FluidCard,
  { form: v.picklist(["godWeapon", "undead", "monster"]) },
  (draft, card, { form }) => {
    draft.requireGm();
    if (!card.rule.incarnates) refuse("cardMovedOn");
    const { documentName, ...data } = INCARNATIONS[form];
    const name = t(`BM.Incarnation.${form}`);
    const id = draft.newId();
    const uuid = draft.create(documentName, { ...data, name });
    draft.edit(card).born.push({ id, name, uuid });
  },
);
