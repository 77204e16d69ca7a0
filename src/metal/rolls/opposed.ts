/* Two sides roll on one card. */
import * as v from "valibot";
import { defineCardCommand } from "../../platform/cards/card-command";
import { refuse } from "../../platform/core/refusal";
import { defineCommand } from "../../platform/engine/commands/command";
import type { CommandDraft } from "../../platform/engine/commands/command-draft";
import { textInput, wholeInput } from "../../platform/engine/commands/inputs";
import { findModel, requireModel } from "../../platform/models/lookup";
import { FigurantModel } from "../actors/figurant";
import { MetalActor } from "../actors/metal-actor";
import { exchangeSummary } from "../chronicle/summaries";
import { drivesAtStake } from "../god-weapons/drives";
import { costFields, costInput } from "../ordeals/cost";
import { RANKS } from "../rules/figurant";
import type { Cost } from "../rules/ordeal";
import { MAX_DICE } from "../rules/pool";
import { givenPoolTest } from "../rules/rolling/asks";
import { newAsk, newExchange, testOf, type Ask, type Exchange } from "../rules/rolling/exchange";
import { defaultChoices } from "../rules/rolling/order";
import { storedStake, type Stake } from "../rules/rolling/refs";
import { situationOf } from "../rules/rolling/situation";
import { SKILLS } from "../rules/skills";
import { mayAnswer } from "./exchange-card";
import { difficultyInput } from "./inputs";
import { OpposedCard } from "./opposed-card";
import { rollAnswer, rollTest } from "./test-steps";

export const sideInput = v.object({
  actor: v.string(),
  /** With none, its player chooses. */
  skill: v.optional(v.picklist([...SKILLS, ""])),
  /** The pool of a figurant of the GM's, which then rolls at once. With none, it waits for the roll window. */
  rank: v.optional(v.picklist([...RANKS, ""])),
  difficulty: v.optional(difficultyInput),
  simple: v.optional(v.boolean()),
  /** Dice to roll in place of the actor's own. They are rolled at once, unless they wait for a `user`. */
  pool: v.optional(
    v.object({ name: textInput, dice: wholeInput("BM.Dialog.dice", 1, MAX_DICE), user: textInput }),
  ),
  /** The id of the god-weapon's motivation or désir that boosts a given pool which is rolled at once. */
  aspect: v.optional(v.string()),
});

export type Side = v.InferOutput<typeof sideInput>;

export interface OpposedTest {
  sides: [Side, Side];
  label?: string;
  stake?: Stake;
  /** What the loser pays. */
  cost?: Cost;
}

/** A given pool has no Effort to pay with, so it takes one aspect at most: the first is free. */
async function rollGivenPool(
  draft: CommandDraft,
  exchange: Exchange,
  ask: Ask,
  aspect: string,
): Promise<void> {
  const aspectIds = requireModel(ask.actor, MetalActor).aspects.map(({ id }) => id);
  const test = givenPoolTest(ask, ask.pool ?? refuse("cardMovedOn"), aspectIds);
  if (aspect) {
    const { id, name, score } =
      drivesAtStake(exchange).find((drive) => drive.id === aspect) ?? refuse("aspectGone");
    test.aspects.push({ id, name, score, use: "boost", blood: 0, spent: false });
  }
  await rollTest(draft, exchange, test);
}

function askFor(draft: CommandDraft, side: Side): Ask {
  const { actor, skill = "", difficulty = 0, simple = false, pool = null } = side;
  return newAsk(draft.newId(), requireModel(actor, MetalActor), {
    skill,
    difficulty,
    simple,
    pool,
    mustRoll: true,
    // Half an opposed test would make no sense: an unseen side is shown with no name.
    secret: false,
  });
}

/** Rolls a side for which nobody has a choice left to make. */
async function rollIfSettled(
  draft: CommandDraft,
  exchange: Exchange,
  ask: Ask,
  { rank, aspect = "" }: Side,
): Promise<void> {
  if (ask.pool) {
    if (!ask.pool.user) await rollGivenPool(draft, exchange, ask, aspect);
    return;
  }
  const figurant = findModel(ask.actor, FigurantModel);
  if (!rank || !figurant || figurant.parent.hasPlayerOwner) return;
  await rollAnswer(draft, exchange, {
    id: ask.id,
    situation: situationOf(figurant.roller, { kind: "ask", ask, secret: false }),
    choices: { ...defaultChoices(), rank },
    mode: "roll",
  });
}

export async function postOpposedTest(
  draft: CommandDraft,
  { sides, label = "", stake = { kind: "none" }, cost }: OpposedTest,
): Promise<void> {
  const [first, second] = sides;
  if (first.actor === second.actor && !first.pool && !second.pool) refuse("opposesItself");
  const asked = sides.map((side) => ({ side, ask: askFor(draft, side) }));
  const asks = asked.map(({ ask }) => ask);
  const exchange = draft.post({
    type: "opposed",
    system: newExchange({
      label,
      opposition: storedStake(stake),
      asks,
      ...costFields(draft, asks, cost),
    }),
    summary: exchangeSummary,
    about: sides.map(({ actor }) => requireModel(actor, MetalActor).parent),
  });
  for (const { ask, side } of asked) await rollIfSettled(draft, exchange, ask, side);
}

export const opposeTest = defineCommand(
  "metal.oppose",
  { by: "gm", input: { first: sideInput, second: sideInput, label: textInput, cost: costInput } },
  (draft, { first, second, ...terms }) =>
    postOpposedTest(draft, { sides: [first, second], ...terms }),
);

const askNamed = ({ asks }: Exchange, ref: string): Ask =>
  asks.find(({ id }) => id === ref) ?? refuse("cardMovedOn");

export const rollPool = defineCardCommand(
  "metal.rollPool",
  {
    by: (sender, { ref }, card) => {
      if (!mayAnswer(sender, card, askNamed(card, ref))) refuse("gmOnly");
    },
    on: OpposedCard,
    rolls: true,
    input: { ref: v.string(), aspect: textInput },
  },
  (draft, card, { ref, aspect }) => {
    const exchange = draft.edit(card);
    const ask = askNamed(exchange, ref);
    if (testOf(exchange, ref)) refuse("alreadyAnswered");
    return rollGivenPool(draft, exchange, ask, aspect);
  },
);
