/* A fighter's conditions and the actions that they offer, on cards, sheets and the tracker. */
import { iconPath } from "../../platform/core/system";
import { say, t } from "../../platform/foundry/i18n";
import { findModel } from "../../platform/models/lookup";
import { knowledgeOf } from "../../platform/secrecy/knowledge";
import { FighterModel } from "../models/fighter";
import { STATUS_ICONS } from "../models/statuses";
import { mayLetGo } from "../models/world";
import { isOutOfReach } from "../rules/actions/pull-out";
import { ACTION_IDS, ACTIONS, type ActionId } from "../rules/actions/table";
import { locationsInD20Order } from "../rules/fighter/body";
import type { Condition, ConditionKind } from "../rules/fighter/condition";
import type { Fighter } from "../rules/fighter/fighter";
import { locationName } from "../rules/fighter/location";
import { whyCannotPay } from "../rules/fighter/restrictions";
import {
  allConditions,
  conditionsOf,
  describeCondition,
  isOut,
  timeLeft,
} from "../rules/fighter/state";
import { wardingWeapons } from "../rules/fighter/warding";
import { labelText } from "./labels";

/** A button that declares an action. */
export interface OfferView {
  act: ActionId;
  actor: string;
  ref?: string;
  target?: string;
  label: string;
}

export interface ConditionView {
  id: string;
  /** Null for a ward. */
  kind: ConditionKind | null;
  actor: string;
  img: string | undefined;
  text: string;
  /** How long the condition still lasts, for a viewer who may know. */
  left: string | null;
  offers: OfferView[];
  dismissible: boolean;
}

function offerViews(fighter: Fighter, { id, kind, other }: Condition): OfferView[] {
  // An impaled weapon is pulled out of the bearer, not of the one who left it there.
  const target = other && kind !== "impaled" ? other : fighter.id;
  const targetModel = findModel(target, FighterModel);
  if (!targetModel) return [];
  const victim = kind === "lodged" ? targetModel.asFighter() : undefined;
  const isInCombat = Number.isFinite(fighter.actionPointsLeft);
  if (victim && isInCombat && isOutOfReach(fighter, victim)) return [];
  const offered = ACTION_IDS.filter((action) => ACTIONS[action].offeredBy.includes(kind));
  return offered.map((action) => ({
    act: action,
    actor: fighter.id,
    ref: id,
    target,
    label: t(`BM.D100.Action.${action}`),
  }));
}

function wardViews(fighter: Fighter): ConditionView[] {
  return wardingWeapons(fighter).map(({ name, wards }) => {
    const warded = locationsInD20Order(fighter).filter(({ id }) => wards.includes(id));
    const locations = warded.map((location) => labelText(locationName(location))).join(", ");
    return {
      id: "",
      kind: null,
      actor: fighter.id,
      img: iconPath("shield"),
      text: t("BM.D100.Card.warding", { name, locations }),
      left: null,
      offers: [],
      dismissible: false,
    };
  });
}

/** All that weighs on a fighter and, if asked, the actions and the crosses with which the viewer can end it. */
export function conditionViews(
  model: FighterModel,
  fighter: Fighter,
  { withOffers, withCrosses }: { withOffers: boolean; withCrosses: boolean },
): ConditionView[] {
  const { user, time } = game;
  const { numbers } = knowledgeOf(model.parent);
  const mayAct = model.parent.isOwner && !isOut(fighter);
  const mayPay = mayAct && !whyCannotPay(fighter);
  const conditions = allConditions(fighter).map((condition) => {
    const left = numbers ? timeLeft(condition, time.worldTime) : undefined;
    const isStored = condition.id !== "";
    return {
      id: condition.id,
      kind: condition.kind,
      actor: fighter.id,
      img: STATUS_ICONS[condition.kind],
      text: say(describeCondition(fighter, condition)),
      left: left ? say(left) : null,
      offers: withOffers && mayPay ? offerViews(fighter, condition) : [],
      dismissible: withCrosses && isStored && (user.isGM || (mayAct && mayLetGo(condition))),
    };
  });
  return [...conditions, ...wardViews(fighter)];
}

/** The further attacks that a fighter is owed, for its owner. */
export function flurryOffers(uuid: string): OfferView[] {
  const model = findModel(uuid, FighterModel);
  if (!model?.parent.isOwner) return [];
  const fighter = model.asFighter();
  return conditionsOf(fighter, "flurry").flatMap((flurry) => offerViews(fighter, flurry));
}
