import { namedRow } from "../../platform/core/names";
import { refuse } from "../../platform/core/refusal";
import type { CommandDraft } from "../../platform/engine/commands/command-draft";
import { rememberTargets } from "../../platform/targeting/aims";
import { exchangeSummary } from "../chronicle/summaries";
import { modelOfRoller, targetsOf } from "../rolls/situations";
import { rollAutomaticDefences, rollTest, spendForTest } from "../rolls/test-steps";
import { MAIN_TEST, newAsk, newExchange } from "../rules/rolling/exchange";
import type { Choices, Order } from "../rules/rolling/order";
import { storedStake } from "../rules/rolling/refs";
import type { Situation } from "../rules/rolling/situation";

/** Posts a stunt's opposed test and rolls its first side. The target answers as a defence, unless it is out of the conflict. */
export async function attemptStunt(
  draft: CommandDraft,
  situation: Situation,
  order: Order,
  choices: Choices,
): Promise<void> {
  const performer = modelOfRoller(situation);
  const target = targetsOf(order)[0] ?? refuse("noTarget");
  const exchange = draft.post({
    type: "stunt",
    system: newExchange({
      ...namedRow(performer.name),
      label: choices.intent,
      social: performer.inSocialConflict,
      opposition: storedStake({ kind: "stunt", isCashed: false }),
      // As in any opposed test, an unseen side is shown with no name.
      asks: [
        newAsk(MAIN_TEST, performer, { secret: false }),
        newAsk(draft.newId(), target, {
          purpose: "defence",
          declined: target.isOut,
          secret: false,
        }),
      ],
    }),
    speaker: performer.parent,
    summary: exchangeSummary,
    visibility: choices.visibility,
  });
  draft.involve(target.parent);
  rememberTargets(draft, performer.parent, [target.uuid]);
  await rollTest(draft, exchange, spendForTest(draft, situation, choices, order.help));
  await rollAutomaticDefences(draft, exchange);
}
