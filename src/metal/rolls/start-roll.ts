import { refuse } from "../../platform/core/refusal";
import { parseInput } from "../../platform/engine/commands/inputs";
import { chosenVisibility } from "../../platform/foundry/compat";
import { notifyOnRefusal } from "../../platform/foundry/i18n";
import { plays, requireModel } from "../../platform/models/lookup";
import { MetalActor } from "../actors/metal-actor";
import { stanceDice } from "../rules/figurant";
import type { Situation } from "../rules/rolling/situation";
import { usualPicks } from "../rules/rolling/usual";
import { orderEntries, type ChoicesInput, type OrderInput } from "./inputs";
import { sendRoll } from "./send-roll";
import { readSituation } from "./situations";
import { openRollWindow } from "./window/window";

/** A figurant's usual pool and risks, in the rank that was asked for. */
function figurantChoices(
  { roller: { traits }, stance }: Situation,
  given: ChoicesInput,
): ChoicesInput {
  if (traits.kind !== "figurant") return {};
  const rank = given.rank ?? stance?.rank ?? "standard";
  const dice = stanceDice(traits.pools, { rank, high: stance?.high ?? false });
  return { rank, dice, risks: Math.min(stance?.risks ?? 0, dice - 1) };
}

function startingChoices(situation: Situation, given: ChoicesInput): ChoicesInput {
  const { skill, fixed } = situation;
  return {
    skill,
    risks: 0,
    ...figurantChoices(situation, given),
    blood: 0,
    bonus: 0,
    simple: fixed.simple ?? false,
    visibility: chosenVisibility(),
    ...given,
  };
}

/** Starts a roll: at once with the defaults if `quick`, else in the window. Resolves to the card's id if it is rolled. */
export async function startRoll(
  input: OrderInput,
  given: ChoicesInput = {},
  quick = false,
): Promise<string | null> {
  return notifyOnRefusal(async () => {
    const order = parseInput(orderEntries, input);
    const model = requireModel(order.actor, MetalActor);
    if (!plays(game.user, model.parent)) refuse("notYours", { name: model.name });
    const situation = readSituation(order);
    // The window shows what remembered choices cost. With none, only those that are free count.
    const usual = usualPicks(situation, quick ? 0 : Infinity);
    const choices = startingChoices(situation, { ...usual, ...given });
    if (quick) return sendRoll(order, choices, "roll");
    await openRollWindow(order, situation, choices);
    return null;
  });
}
