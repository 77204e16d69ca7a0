import { say, t } from "../../platform/foundry/i18n";
import { findModel } from "../../platform/models/lookup";
import { FighterModel } from "../models/fighter";
import { STATUS_ICONS } from "../models/statuses";
import { ACTIONS } from "../rules/actions";
import {
  conditionsOf,
  describe,
  effectsOn,
  HOLDS,
  isOut,
  timeLeft,
  type Condition,
} from "../rules/conditions";
import type { Fighter } from "../rules/fighter";

/** What its bearer may end for nothing: a hold, or a tie that the other side has lost, as when it is deleted. */
export function mayLetGo({ id, kind, other }: Condition): boolean {
  if (!["lodged", "engaged", "close"].includes(kind)) return HOLDS.includes(kind);
  const theirs = findModel(other, FighterModel)?.asFighter().conditions;
  return !theirs?.some((side) => side.id === id);
}

/** The buttons for what a condition lets its bearer do. */
function offerViews({ id: actor }: Fighter, { id: ref, kind, other }: Condition): object[] {
  return Object.entries(ACTIONS)
    .filter(([, { offeredBy }]) => offeredBy?.includes(kind))
    .map(([act]) => ({
      act,
      actor,
      ref,
      // An impaled weapon is pulled out of the bearer, not of the one who left it there.
      target: kind === "impaled" ? actor : other || actor,
      label: t(`BM.D100.Action.${act}`),
    }));
}

/** All that weighs on a fighter, for the `effects` partial; `withButtons`, what its owner can do about it. */
export function effectViews(model: FighterModel, fighter: Fighter, withButtons = true): object[] {
  const { user, time } = game;
  const acts = withButtons && model.parent.isOwner && !isOut(fighter);
  return effectsOn(fighter).map((effect) => {
    const left = model.showsNumbersTo(user) && timeLeft(effect, time.worldTime);
    return {
      id: effect.id,
      actor: fighter.id,
      img: STATUS_ICONS[effect.kind],
      text: say(describe(fighter, effect)),
      left: left && say(left),
      offers: acts && offerViews(fighter, effect),
      dismissible: withButtons && effect.id && (user.isGM || (acts && mayLetGo(effect))),
    };
  });
}

/** The further attacks that a fighter is owed, for its owner. */
export function flurryViews(uuid: string): object[] {
  const model = findModel(uuid, FighterModel);
  const fighter = model?.parent.isOwner && model.asFighter();
  return fighter
    ? conditionsOf(fighter, "flurry").flatMap((owed) => offerViews(fighter, owed))
    : [];
}
