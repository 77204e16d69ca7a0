import type { Owed, OwedAnswer } from "../../platform/cards/card-model";
import { autoApply, owedApply } from "../../platform/cards/damage";
import { t } from "../../platform/foundry/i18n";
import { luckOffers } from "../rules/actions/luck";
import { isPickChoice } from "../rules/attack/picks";
import type { ChoiceOption, Pending, PendingChoice } from "../rules/engine/pending";
import type { Resolution } from "../rules/engine/resolution";
import type { ActionData } from "./action-data";
import { mayApplyAction } from "./action-replay";
import { labelText, oddsText, skillName } from "./labels";

function optionAnswer(pending: string, { value, label, chance, odds }: ChoiceOption): OwedAnswer {
  return {
    id: value,
    label: chance === undefined ? labelText(label) : `${labelText(label)} · ${chance}`,
    detail: oddsText(odds),
    control: "d100.answer",
    input: { pending, value, picks: [] },
  };
}

function owedChoice(pending: PendingChoice): Pick<Owed, "kind" | "answers"> {
  const { id, options } = pending;
  if (id === "defence" || options.some(({ chance }) => chance !== undefined)) {
    const allowed = options.filter(({ restriction }) => !restriction);
    const answers = allowed.map((option) => optionAnswer(id, option));
    return { kind: id === "defence" ? "defence" : "test", answers };
  }
  // A choice that rolls nothing needs its question beside it, so the button opens the card or the picker.
  const opener = isPickChoice(pending)
    ? { label: t("BM.D100.Card.allManoeuvres"), control: "d100.picker" }
    : { label: t("BM.Owed.showCard"), control: "showChat" };
  return { kind: "choice", answers: [{ id: "open", primary: true, input: {}, ...opener }] };
}

export function owedFor(pending: Pending): Owed[] {
  if (pending.kind === "dice") return [];
  const { id, actor } = pending;
  if (pending.kind === "choice") return [{ id, actor, ...owedChoice(pending) }];
  const roll = {
    id: "roll",
    label: `${skillName(pending.rating)} · ${pending.chance}`,
    primary: true,
    control: "d100.answer",
    input: { pending: id, picks: [] },
  };
  return [{ id, actor, kind: "test", answers: [roll] }];
}

/** Once an action waits for nothing else, each fighter whose luck could still change it has the last word. */
export function owedApplying(card: ActionData, resolution: Resolution): Owed[] {
  if (!autoApply.get() || !mayApplyAction(game.user, card, resolution)) return [];
  const lucky = new Set(luckOffers(resolution).map(({ actor }) => actor));
  return [...lucky].map((actor) => owedApply({ actor, control: "d100.apply", input: {} }));
}
