import * as v from "valibot";
import { defineCardCommand } from "../../platform/cards/card-command";
import { namedRow } from "../../platform/core/names";
import { phrase, refuse } from "../../platform/core/refusal";
import { defineCommand } from "../../platform/engine/commands/command";
import type { CommandDraft } from "../../platform/engine/commands/command-draft";
import { parseInput } from "../../platform/engine/commands/inputs";
import { requireOwner, requirePlayer } from "../../platform/engine/commands/senders";
import { findModel, requireModel } from "../../platform/models/lookup";
import { rememberTargets } from "../../platform/targeting/aims";
import { CharacterModel } from "../actors/character";
import { MetalActor } from "../actors/metal-actor";
import { exchangeSummary } from "../chronicle/summaries";
import { setPowersActive } from "../god-weapons/powers/activations";
import { triggerPower } from "../god-weapons/powers/commands";
import { splitPool } from "../rules/rolled-test";
import { assembleTest, repeatedTest } from "../rules/rolling/assemble";
import {
  newExchange,
  newHit,
  type Ask,
  type Exchange,
  type Hit,
  type TestData,
} from "../rules/rolling/exchange";
import {
  choicesFor,
  withoutRerolls,
  type Choices,
  type Order,
  type RollMode,
} from "../rules/rolling/order";
import { activationsOf, purposeOf, targetOf } from "../rules/rolling/refs";
import { paymentOf } from "../rules/rolling/reserves";
import {
  armId,
  armOf,
  attackKindOf,
  bonusesOf,
  inflictedBy,
  powerOf,
} from "../rules/rolling/roller";
import type { Situation } from "../rules/rolling/situation";
import { hoursLeft, woundOf } from "../rules/wounds";
import { attemptStunt } from "../stunts/attempt";
import { wield } from "../weapons/places";
import { CooperationCard, openCallFor } from "./cooperation-card";
import { ExchangeCard } from "./exchange-card";
import { orderEntries, rollEntries } from "./inputs";
import { prepare } from "./preparation";
import { modelOfRoller, readSituation, targetsOf } from "./situations";
import { followStake } from "./stakes";
import { concernOne, rememberChoices, rollAnswer, rollTest, spendForTest } from "./test-steps";

const ownerOfRoller = (player: User, { order }: { order: Order }): void =>
  requireOwner(player, order.actor);

function situationFor(order: Order, mode: RollMode): Situation {
  const situation = readSituation(order);
  if (!situation.modes.includes(mode))
    refuse(mode === "automatic" && situation.roller.conflict ? "notCalm" : "modeNotAllowed");
  return situation;
}

function cooperate(
  draft: CommandDraft,
  situation: Situation,
  order: Order,
  choices: Choices,
): void {
  const { actor, name, skill, rank, base } = assembleTest(situation, choices).test;
  const system = { actor, name, skill, rank, base, roll: JSON.stringify({ order, choices }) };
  draft.post({
    type: "cooperation",
    system,
    summary: phrase("BM.Summary.cooperation", { name: situation.roller.name }),
    speaker: modelOfRoller(situation).parent,
    visibility: choices.visibility,
  });
}

/** Fills in an attack's weapon and its hits to come. */
function declareAttack(
  draft: CommandDraft,
  exchange: Exchange,
  situation: Situation,
  order: Order,
  choices: Choices,
): void {
  const arm = armOf(situation.roller, order.weapon);
  const { social, projectile } = attackKindOf(arm, choices.thrown);
  exchange.label = arm.kind === "weapon" ? arm.weapon.name : "";
  exchange.menace = arm.menace;
  const shares = modelOfRoller(situation).armShares(armId(arm), "menace");
  exchange.menaceBonuses = [...shares, ...(social ? [] : bonusesOf(situation.roller, "menace"))];
  exchange.social = social;
  exchange.projectile = projectile;
  wield(draft, modelOfRoller(situation), arm, choices.thrown);
  const targets = targetsOf(order);
  for (const target of targets) draft.involve(target.parent);
  rememberTargets(
    draft,
    modelOfRoller(situation).parent,
    targets.map(({ uuid }) => uuid),
  );
  for (const { roller } of situation.helpers)
    draft.notice(phrase("BM.Band.helps", { name: roller.name }), { for: "everyone" });
  exchange.hits = targets.map((target) =>
    newHit(draft.newId(), target, {
      onSuccess: true,
      inflicts: inflictedBy(arm),
      ...target.coverFields(social),
    }),
  );
}

/** Stabilises again and again, with the same pool, until the wound needs no more or a test fails. */
async function keepStabilising(
  draft: CommandDraft,
  exchange: Exchange,
  first: TestData,
  mayTire: boolean,
): Promise<void> {
  const care = purposeOf(first);
  if (care.kind !== "stabilise") refuse("modeNotAllowed");
  const healer = requireModel(first.actor, MetalActor);
  const healerData = draft.edit(healer);
  const patientData = draft.edit(requireModel(care.patient, CharacterModel));
  const wound = woundOf(patientData, care.woundId);
  let result = await rollTest(draft, exchange, first);
  while (result.success && hoursLeft(wound) > 0) {
    const payment = paymentOf(healer.reservesOf(healerData), first.paid);
    if (!payment || (payment.boxes > 0 && !mayTire)) {
      draft.warnings.push(phrase("BM.Warning.healerTired"));
      return;
    }
    healer.pay(healerData, first.paid);
    result = await rollTest(draft, exchange, repeatedTest(first, draft.newId(), payment.left));
  }
}

/** Whether an order's result could be read on a sheet, as a wound's hours or sequel or an active power. */
function showsItsResult({ roller }: Situation, { kind, ref }: Order): boolean {
  if (kind === "power") return powerOf(roller, ref).rolled;
  return kind === "stabilise" || kind === "sequel";
}

/**
 * Carries out an order that posts a card of its own: a test, an attack, a stunt, a power, care or a block. Preparing and calling
 * for help roll nothing, and post their own kinds of card. Any other order posts an exchange, pays for its test and rolls
 * it. A blind roll whose result would show on a sheet is `withheld`: its consequences wait for the GM.
 */
export const rollOrder = defineCommand(
  "metal.roll",
  {
    by: (player, { order }) => requirePlayer(player, order.actor),
    rolls: true,
    direct: ({ order }) => order.kind === "test",
    input: rollEntries,
  },
  async (draft, { order, choices, mode, remember }) => {
    if (order.kind === "answer" || order.kind === "help") refuse("modeNotAllowed");
    const situation = situationFor(order, mode);
    if (remember && mode === "roll") rememberChoices(draft, situation, choices);
    if (order.kind === "stunt" && !choices.intent) refuse("noIntent");
    if (mode === "prepare") return prepare(draft, situation, withoutRerolls(choices));
    if (mode === "cooperate") return cooperate(draft, situation, order, choices);
    if (order.kind === "stunt") return attemptStunt(draft, situation, order, choices);

    const model = modelOfRoller(situation);
    const system = newExchange({
      ...namedRow(model.name),
      label: findModel(targetOf(situation.purpose), MetalActor)?.name.publicName ?? "",
      withheld: choices.visibility === "blind" && showsItsResult(situation, order),
    });
    const exchange = draft.post({
      type: order.kind === "attack" ? "attack" : "test",
      system,
      speaker: model.parent,
      summary: exchangeSummary,
      visibility: choices.visibility,
    });
    if (order.kind === "power") return triggerPower(draft, exchange, situation, order, choices);
    if (order.kind === "attack") declareAttack(draft, exchange, situation, order, choices);
    const test = spendForTest(draft, situation, choicesFor(mode, choices), order.help);
    // How long the healer goes on would tell how a blind roll went.
    if (mode === "persist" && !exchange.withheld)
      await keepStabilising(draft, exchange, test, choices.fatigue);
    else await rollTest(draft, exchange, test, mode);
  },
);

/** A defence, or a test that a card asks for. */
export const answerCard = defineCardCommand(
  "metal.answer",
  { by: ownerOfRoller, on: ExchangeCard, rolls: true, input: rollEntries },
  async (draft, card, { order, choices, mode, remember }) => {
    // Helpers have paid, so they count even for a window that was opened before they were called.
    const help = order.help || (openCallFor(card, order.ref)?.parent.uuid ?? "");
    const answer: Order = { ...order, kind: "answer", card: card.parent.uuid, help };
    const situation = situationFor(answer, mode);
    if (mode === "cooperate") return cooperate(draft, situation, answer, choices);
    draft.secretDice = card.secret;
    concernOne(draft, card, order.ref);
    if (remember) rememberChoices(draft, situation, choices);
    await rollAnswer(draft, draft.edit(card), { id: order.ref, situation, choices, mode, help });
  },
);

const askedIn = ({ hits, asks }: Exchange, ref: string): Hit | Ask =>
  [...hits, ...asks].find(({ id }) => id === ref) ?? refuse("cardMovedOn");

export const declineTest = defineCardCommand(
  "metal.decline",
  {
    by: (sender, { ref }, card) => requireOwner(sender, askedIn(card, ref).actor),
    on: ExchangeCard,
    input: { ref: v.string() },
  },
  (draft, card, { ref }) => {
    const exchange = draft.edit(card);
    const asked = askedIn(exchange, ref);
    const model = requireModel(asked.actor, MetalActor);
    const order = parseInput(orderEntries, {
      kind: "answer",
      actor: model.uuid,
      card: card.parent.uuid,
      ref,
    });
    concernOne(draft, card, ref);
    // Only a test that could be rolled can be declined.
    situationFor(order, "roll");
    if ("undefended" in asked) {
      asked.undefended = true;
    } else {
      followStake(draft, exchange, () => (asked.declined = true));
      const call = openCallFor(card, ref);
      if (call) draft.edit(call).closed = true;
      setPowersActive(draft, model, activationsOf(asked), false);
    }
  },
);

export const helpTest = defineCardCommand(
  "metal.help",
  { by: ownerOfRoller, on: CooperationCard, input: rollEntries },
  (draft, card, { order, choices }) => {
    const situation = situationFor({ ...order, kind: "help" }, "roll");
    const { uuid: actor, name } = situation.roller;
    if (card.closed) refuse("cooperationClosed");
    if (card.participants().includes(actor)) refuse("alreadyHelping", { name });
    const test = spendForTest(draft, situation, { ...withoutRerolls(choices), risks: 0 });
    const { pool } = splitPool(test);
    draft.edit(card).helpers.push({ id: draft.newId(), ...namedRow(name), pool, test });
  },
);
