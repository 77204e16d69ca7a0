/* What the current row offers: its weapons and powers, on the targets that it remembers. */
import type { CombatantModel } from "../../platform/combat/models";
import { orRefusal, Refusal } from "../../platform/core/refusal";
import { knownAs, t } from "../../platform/foundry/i18n";
import { knowledgeOf } from "../../platform/secrecy/knowledge";
import { offeredTargets, rememberedTargets } from "../../platform/targeting/aims";
import type { MetalActor } from "../actors/metal-actor";
import { priceOf } from "../rolls/labels";
import { offerView, usualView, type UsualView } from "../rolls/usual-view";
import { armId, armOf, type Arm, type Roller } from "../rules/rolling/roller";
import { situationOf } from "../rules/rolling/situation";

export interface ArmOffer extends UsualView {
  weapon: string;
  name: string;
  social: boolean;
}

interface PowerOffer {
  id: string;
  name: string;
  price: string;
}

export interface TurnOffers {
  /** UUIDs, joined by commas. */
  targets: string;
  targetNames: string;
  /** A `divine` arm is a god-weapon. */
  arms: (ArmOffer & { divine: boolean })[];
  powers: PowerOffer[];
}

/** Words in a social conflict; otherwise the weapons that it carries, and its fists if it holds none. */
export function armsOffered(model: MetalActor, roller: Roller): Arm[] {
  if (roller.conflict?.social) return [armOf(roller, "social")];
  const weapons = roller.weapons
    .filter(({ dropped }) => !dropped)
    .map(({ uuid }) => armOf(roller, uuid));
  return model.weaponsInHand.length > 0 ? weapons : [...weapons, armOf(roller, "unarmed")];
}

export function armName(arm: Arm): string {
  if (arm.kind === "weapon") return arm.weapon.name;
  return t(arm.kind === "social" ? "BM.Debate.attack" : "BM.Arm.unarmed");
}

export function armOffer(
  roller: Roller,
  arm: Arm,
  targetCount = 1,
  viewOf = usualView,
): ArmOffer | null {
  const situation = orRefusal(() => situationOf(roller, { kind: "attack", arm, targetCount }));
  if (situation instanceof Refusal) return null;
  return {
    weapon: armId(arm),
    name: armName(arm),
    social: arm.kind === "social",
    ...viewOf(situation),
  };
}

export const namesOf = (actors: readonly Actor[]): string =>
  actors.map((actor) => knownAs(knowledgeOf(actor))).join(", ");

function powerOffers(model: MetalActor): PowerOffer[] {
  const usable = model.powers.filter(
    ({ kind, active, usesLeft }) => kind !== "permanent" && !active && usesLeft !== 0,
  );
  return usable.flatMap(({ id, name, effort }) => {
    const price = priceOf(model, effort);
    return price ? { id, name, price: price.terms.join(", ") } : [];
  });
}

export function turnOffers(combatant: CombatantModel, model: MetalActor): TurnOffers | null {
  if (combatant.isOut) return null;
  const { roller } = model;
  const targets = offeredTargets(combatant, rememberedTargets(combatant));
  const count = Math.max(1, targets.length);
  return {
    targets: targets.map(({ uuid }) => uuid).join(),
    targetNames: namesOf(targets),
    arms: armsOffered(model, roller)
      .flatMap((arm) => armOffer(roller, arm, count, offerView) ?? [])
      .map((offer) => ({ ...offer, divine: Boolean(model.borne(offer.weapon)) })),
    powers: powerOffers(model),
  };
}
