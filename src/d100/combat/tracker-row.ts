import type { CombatantModel } from "../../platform/combat/models";
import { t } from "../../platform/foundry/i18n";
import { conditionViews, type ConditionView, type OfferView } from "../cards/condition-views";
import { labelText } from "../cards/labels";
import type { FighterModel } from "../models/fighter";
import type { Fighter } from "../rules/fighter/fighter";
import { whyCannotAct, whyCannotAttack } from "../rules/fighter/restrictions";
import { hasCondition } from "../rules/fighter/state";
import { FIST, weaponName } from "../rules/fighter/weapon";
import { whyCannotWield } from "../rules/fighter/wielding";

interface TrackerRowView {
  listsStatuses: true;
  conditions: ConditionView[];
  offers: OfferView[];
}

function turnOffers(fighter: Fighter): OfferView[] {
  if (whyCannotAct(fighter)) return [];
  const actor = fighter.id;
  const weapons = whyCannotAttack(fighter) ? [] : [...fighter.weapons, FIST];
  const offers = weapons
    .filter((weapon) => !whyCannotWield(fighter, weapon))
    .map((weapon): OfferView => ({
      act: "attack",
      actor,
      ref: weapon.id,
      label: labelText(weaponName(weapon)),
    }));
  // Once engaged, it has this button beside each foe.
  if (!hasCondition(fighter, "engaged", "close")) {
    offers.push({ act: "closeIn", actor, label: t("BM.D100.Action.closeIn") });
  }
  return offers;
}

/** Its conditions, and on its turn all that it can do, so that a fight can be played from the tracker alone. */
export function trackerRowView(model: FighterModel, { isCurrent }: CombatantModel): TrackerRowView {
  const fighter = model.asFighter();
  return {
    listsStatuses: true,
    conditions: conditionViews(model, fighter, { withButtons: isCurrent }),
    offers: isCurrent && model.parent.isOwner ? turnOffers(fighter) : [],
  };
}
