import * as v from "valibot";
import { actorsInPlay } from "../../platform/actors/in-play";
import { defineCardCommand } from "../../platform/cards/card-command";
import { sum } from "../../platform/core/numbers";
import { phrase, refuse } from "../../platform/core/refusal";
import { defineCommand } from "../../platform/engine/commands/command";
import { CommandDraft } from "../../platform/engine/commands/command-draft";
import { textInput } from "../../platform/engine/commands/inputs";
import { ownerOf } from "../../platform/engine/commands/senders";
import { modelsIn, requireModel } from "../../platform/models/lookup";
import { nameOf } from "../../platform/secrecy/knowledge";
import { ActionCard } from "../cards/action-card";
import { luckOn } from "../cards/action-replay";
import { applyingStep } from "../cards/take-back";
import { FighterModel } from "../models/fighter";
import { answersAfterLuck } from "../rules/actions/luck";
import { isSpent, SPENT } from "../rules/attack/spending";
import { REOPENABLE } from "../rules/engine/record";
import { gainActionPoint, spendLuckPoint } from "./paying";
import { continueAction, rollDice, spendAtOnce, type StoredAction } from "./progress";

/** Makes an applied record wait again. If it applied itself as it was declared, what it used up was taken back too. */
function reopen(card: ActionCard, record: StoredAction): void {
  const marks = applyingStep(card)?.id === card.parent.id ? [REOPENABLE, SPENT] : [REOPENABLE];
  record.answers = record.answers.filter(({ id }) => !marks.some((mark) => mark.id === id));
  record.report = "";
}

/** Takes one of a card's offers. The action is then replayed with it. */
export const luckCommand = defineCardCommand(
  "d100.luck",
  {
    by: ownerOf("actor"),
    on: ActionCard,
    rolls: true,
    input: { actor: v.string(), kind: v.string(), subject: textInput },
  },
  async (draft, card, { actor, kind, subject }) => {
    const model = requireModel(actor, FighterModel);
    const { resolution, offers } = luckOn(card, draft) ?? refuse("cardMovedOn");
    const offer =
      offers.find((use) => use.actor === actor && use.kind === kind && use.subject === subject) ??
      refuse("cardMovedOn");
    spendLuckPoint(draft, model);
    if (offer.kind === "action") gainActionPoint(draft, model.parent);
    const roll = offer.kind === "reroll" ? sum(await rollDice(draft, [100], { roller: actor })) : 0;
    const record = draft.edit(card);
    record.answers = structuredClone(answersAfterLuck(resolution, { ...offer, roll }));
    if (card.isApplied) reopen(card, record);
    await continueAction(draft, record, actor, resolution.world);
    if (card.isApplied && !isSpent(record)) spendAtOnce(draft, record, { asDrafted: true });
  },
);

/** Spends a luck point on an action point, for the fighter's own action. A card has its own offer for a defence. */
export const buyActionCommand = defineCommand(
  "d100.buyAction",
  { by: ownerOf("actor"), input: { actor: v.string() } },
  (draft, { actor }) => {
    const model = requireModel(actor, FighterModel);
    gainActionPoint(draft, model.parent);
    spendLuckPoint(draft, model);
    draft.notice(phrase("BM.D100.Line.luck.action", { name: nameOf(model.parent) }), {
      about: [model.parent],
      tells: "event",
    });
  },
);

export function restoreLuck(draft: CommandDraft): void {
  for (const model of modelsIn(actorsInPlay(), FighterModel)) {
    if (model.luckSpent > 0) draft.edit(model).luckSpent = 0;
  }
}

export const newEveningCommand = defineCommand(
  "d100.newEvening",
  { by: "gm", input: {} },
  (draft) => {
    restoreLuck(draft);
    draft.notice(phrase("BM.D100.Line.newEvening"), { for: "everyone" });
  },
);
