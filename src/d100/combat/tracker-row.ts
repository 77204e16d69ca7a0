import type { CombatantModel } from "../../platform/combat/models";
import { say, t } from "../../platform/foundry/i18n";
import { nameOf } from "../../platform/secrecy/knowledge";
import { conditionViews, type ConditionView, type OfferView } from "../cards/condition-views";
import { labelText } from "../cards/labels";
import { fighterInPlay } from "../models/world";
import { whyCannotRun } from "../rules/actions/table";
import { luckLeft, type Fighter } from "../rules/fighter/fighter";
import {
  whyCannotAct,
  whyCannotAttack,
  whyCannotPay,
  whyCannotStep,
} from "../rules/fighter/restrictions";
import { hasCondition, isOut } from "../rules/fighter/state";
import { weaponsThatMayWard } from "../rules/fighter/warding";
import { FIST, weaponName } from "../rules/fighter/weapon";
import { isUnloaded, mainWeapon, whyCannotWield } from "../rules/fighter/wielding";
import { rowAimOf } from "./aim";
import { fighterOf } from "./fighter-of";

interface TrackerRowView {
  listsStatuses: true;
  /** Whether it is the turn of the user's own fighter, whose conditions then carry buttons. */
  playing: boolean;
  actor: string;
  conditions: ConditionView[];
  offers: OfferView[];
  /** The names of those whom the fighter would attack. */
  aim: string;
  mayWard: boolean;
  mayBuyAction: boolean;
}

function attackOffers(fighter: Fighter): OfferView[] {
  if (whyCannotAttack(fighter)) return [];
  const actor = fighter.id;
  const offers = [...fighter.weapons, FIST]
    .filter((weapon) => !whyCannotWield(fighter, weapon) && !isUnloaded(fighter, weapon))
    .map((weapon): OfferView => ({
      act: "attack",
      actor,
      ref: weapon.id,
      label: labelText(weaponName(weapon)),
    }));
  if (!whyCannotRun(fighter)) {
    const { id: ref } = mainWeapon(fighter);
    offers.push({ act: "charge", actor, ref, label: t("BM.D100.Action.charge") });
  }
  return offers;
}

function readyOffers(fighter: Fighter): OfferView[] {
  return fighter.weapons
    .filter((weapon) => ["stowed", "handsFull"].includes(whyCannotWield(fighter, weapon) ?? ""))
    .map(({ id, name }) => ({
      act: "ready",
      actor: fighter.id,
      ref: id,
      label: t("BM.D100.Card.ready", { name }),
    }));
}

function turnOffers(fighter: Fighter): OfferView[] {
  if (whyCannotAct(fighter) || whyCannotPay(fighter) || fighter.hasActed) return [];
  const actor = fighter.id;
  const offers = [...attackOffers(fighter), ...readyOffers(fighter)];
  // An engaged fighter already has this button beside each foe.
  if (!hasCondition(fighter, "engaged", "close"))
    offers.push({ act: "closeIn", actor, label: t("BM.D100.Action.closeIn") });
  if (!whyCannotStep(fighter))
    offers.push({ act: "brace", actor, label: t("BM.D100.Action.brace") });
  return offers;
}

/**
 * A fighter's row: its conditions, and on its turn all that it can do, so that a fight can be played from the tracker
 * alone.
 */
export function trackerRowView(combatant: CombatantModel): TrackerRowView {
  const { isCurrent } = combatant;
  const model = fighterOf(combatant);
  const fighter = fighterInPlay(model);
  const { isOwner } = model.parent;
  const playing = isCurrent && isOwner;
  const isSpent = fighter.actionPointsLeft === 0 && !isOut(fighter);
  const offers = playing ? turnOffers(fighter) : [];
  const aimedAt = offers.some(({ act }) => act === "attack") ? rowAimOf(model) : [];
  return {
    listsStatuses: true,
    playing,
    actor: fighter.id,
    conditions: conditionViews(model, fighter, { withOffers: isCurrent, withCrosses: isCurrent }),
    offers,
    aim: aimedAt.map((actor) => say(nameOf(actor))).join(", "),
    mayWard: playing && weaponsThatMayWard(fighter).length > 0,
    mayBuyAction: isOwner && isSpent && luckLeft(fighter) > 0,
  };
}
