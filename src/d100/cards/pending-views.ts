/* What an action waits for and what may still be adjusted, for `game.user`. */
import { say, t } from "../../platform/foundry/i18n";
import { ownsUuid } from "../../platform/models/lookup";
import { isPickChoice, manoeuvreName, readPick, type ManoeuvreId } from "../rules/attack/picks";
import type { Adjustment, ChoiceOption, Pending, PendingChoice } from "../rules/engine/pending";
import type { Resolution } from "../rules/engine/resolution";
import {
  MANOEUVRE_GROUPS,
  manoeuvres,
  type Manoeuvre,
  type ManoeuvreSide,
} from "../rules/manoeuvres/table";
import { explainRating, labelText, oddsText, restrictionText, skillName } from "./labels";

interface OptionView {
  value: string;
  label: string;
  chance: number | undefined;
  /** The option's odds, as text; empty unless it is a defence. */
  odds: string;
  /** Why the option is not allowed; empty if it is. */
  reason: string;
}

interface ManoeuvreTileView {
  id: ManoeuvreId;
  side: ManoeuvreSide;
  stackable: boolean;
  name: string;
  text: string;
  /** What the manoeuvre can name; null unless there are several to choose from. */
  targets: OptionView[] | null;
  value: string | undefined;
  reason: string;
}

interface ManoeuvreGroupView {
  label: string;
  tiles: ManoeuvreTileView[];
  available: ManoeuvreTileView[];
}

export interface PickView {
  id: string;
  question: string;
  groups: ManoeuvreGroupView[];
}

export type PendingView =
  | { waiting: string }
  | { id: string; canResume: boolean }
  | { id: string; question: string; roll: { label: string; chance: number; why: string } }
  | { id: string; question: string; options: OptionView[]; hasRestricted: boolean }
  | PickView;

interface AdjustmentView {
  id: string;
  value: string;
  label: string;
  options: (OptionView & { selected: boolean })[] | undefined;
}

/** The choices that a player may change are open; the GM's corrections are folded away. */
export interface AdjustmentsView {
  open: AdjustmentView[];
  folded: AdjustmentView[];
}

const optionView = ({ value, label, restriction, chance, odds }: ChoiceOption): OptionView => ({
  value,
  chance,
  odds: oddsText(odds),
  label: labelText(label),
  reason: restrictionText(restriction),
});

function tileView(
  { id, side, stackable }: Manoeuvre,
  allOptions: ChoiceOption[],
): ManoeuvreTileView {
  const options = allOptions.filter(({ value }) => readPick(value)?.manoeuvre === id);
  const [first] = options;
  return {
    id,
    side,
    stackable,
    name: say(manoeuvreName(id)),
    text: t(`BM.D100.Manoeuvre.${id}.text`),
    targets: options.length > 1 ? options.map(optionView) : null,
    value: first?.value,
    reason: restrictionText(first?.restriction),
  };
}

/** The manoeuvres by group, each with what it can name, or with the reason that it is unavailable. */
export function pickView({ id, question, options }: PendingChoice): PickView {
  const groups = MANOEUVRE_GROUPS.map((group) => {
    const tiles = manoeuvres
      .filter((manoeuvre) => manoeuvre.group === group)
      .map((manoeuvre) => tileView(manoeuvre, options));
    return {
      label: t(`BM.D100.Group.${group}`),
      tiles,
      available: tiles.filter(({ reason }) => !reason),
    };
  });
  return { id, question: say(question), groups };
}

export function pendingView(resolution: Resolution, pending: Pending): PendingView {
  const { id } = pending;
  // A fighter that has changed since can call for dice that no command has rolled.
  if (pending.kind === "dice")
    return { id, canResume: ownsUuid(game.user, resolution.record.actor) };
  const { name } = resolution.fighter(pending.actor);
  if (!ownsUuid(game.user, pending.actor)) return { waiting: t("BM.D100.Card.waiting", { name }) };
  if (pending.kind === "test") {
    const { rating, chance, purpose } = pending;
    const roll = { label: skillName(rating), chance, why: explainRating(rating) };
    return { id, question: t("BM.D100.Card.mustRoll", { name, purpose }), roll };
  }
  if (isPickChoice(pending)) return pickView(pending);
  return {
    id,
    question: say(pending.question),
    options: pending.options.map(optionView),
    hasRestricted: pending.options.some(({ restriction }) => restriction),
  };
}

export const mayAdjust = (user: User, { owner }: Adjustment): boolean =>
  owner ? ownsUuid(user, owner) : user.isGM;

const adjustmentView = ({ id, label, value, options }: Adjustment): AdjustmentView => ({
  id,
  value,
  label: say(label),
  options: options?.map((option) => ({ ...optionView(option), selected: option.value === value })),
});

export function adjustmentsView({ adjustments }: Resolution): AdjustmentsView {
  const allowed = adjustments.filter((adjustment) => mayAdjust(game.user, adjustment));
  return {
    open: allowed.filter(({ owner }) => owner).map(adjustmentView),
    folded: allowed.filter(({ owner }) => !owner).map(adjustmentView),
  };
}
