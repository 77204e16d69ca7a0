import * as v from "valibot";
import { defineCardCommand } from "../../platform/cards/card-command";
import { defineCommand } from "../../platform/commands/command";
import type { CommandDraft } from "../../platform/commands/command-draft";
import { booleanInput, textInput } from "../../platform/commands/inputs";
import { orRefusal, phrase, Refusal, refuse } from "../../platform/core/refusal";
import { findModel, requireModel } from "../../platform/models/lookup";
import { CharacterModel } from "../models/character";
import { MetalActor } from "../models/metal-actor";
import { preparationBonus } from "../rules/pool";
import { handOf } from "../rules/rolled-test";
import { SKILLS } from "../rules/skills";
import { hoursLeft } from "../rules/wounds";
import { assemble } from "./assemble";
import { newAsk, newHit, newPlay, type Play, type TestData } from "./card-data";
import { setPowers } from "./consequences";
import { CooperationCard } from "./cooperation-card";
import { difficultyInput, rollEntries, type Choices, type Mode, type Order } from "./orders";
import { commitTo, perform, respond } from "./perform";
import { PlayCard } from "./play-card";
import { triggerPower } from "./powers";
import { armOf, setupOf, targetsOf, woundOf, type Setup } from "./setup";

function ownSetup(draft: CommandDraft, order: Order, mode: Mode): Setup {
  draft.requireOwner(requireModel(order.actor, MetalActor).parent);
  const setup = setupOf(order);
  if (!setup.modes.includes(mode))
    refuse(mode === "automatic" && setup.model.combatant ? "notCalm" : "modeNotAllowed");
  return setup;
}

function prepare(draft: CommandDraft, setup: Setup, choices: Choices): void {
  if (choices.prepared) refuse("preparationFeedsNone");
  const { model } = setup;
  const test = commitTo(draft, { ...setup, action: "action" }, { ...choices, risks: 0 });
  const { actor, name, skill, rank } = test;
  const dice = preparationBonus(handOf(test).pool);
  if (model.preparation) draft.warnings.push(phrase("BM.Warning.preparationReplaced"));
  draft.edit(model).preparation = {
    id: draft.id,
    dice,
    blocked: 0,
    skill,
    aspects: test.aspects.map(({ id }) => id),
  };
  draft.post({
    type: "preparation",
    system: { actor, name, skill, rank, dice },
    speaker: model.parent,
    visibility: choices.visibility,
  });
}

function cooperate(draft: CommandDraft, setup: Setup, order: Order, choices: Choices): void {
  const { actor, name, skill, rank, base } = assemble(setup, choices).test;
  const system = { actor, name, skill, rank, base, roll: JSON.stringify({ order, choices }) };
  draft.post({
    type: "cooperation",
    system,
    speaker: setup.model.parent,
    visibility: choices.visibility,
  });
}

function aim(
  draft: CommandDraft,
  play: Play,
  { model }: Setup,
  order: Order,
  choices: Choices,
): void {
  const { weapon, social, menace, name } = armOf(model, order.weapon);
  const projectile = weapon?.flies(choices.thrown) ?? false;
  const hits = targetsOf(order).map((target) =>
    newHit(draft.newId(), target, { onSuccess: true, cover: target.coverAgainst(social) }),
  );
  Object.assign(play, {
    label: typeof name === "string" ? name : "",
    social,
    menace,
    projectile,
    hits,
  });
}

/** Stabilises again and again, with the same pool, until the wound needs no more or a test fails. */
async function persist(
  draft: CommandDraft,
  play: Play,
  first: TestData,
  setup: Setup,
  choices: Choices,
): Promise<void> {
  const wound = woundOf(
    draft.edit(requireModel(setup.target, CharacterModel)),
    setup.refs[0] ?? "",
  );
  // Help lasts for the whole run; a preparation or a power serves once.
  const parts = first.parts.filter(({ source }) => source !== "preparation" && source !== "power");
  let result = await perform(draft, play, first);
  while (result.success && hoursLeft(wound)) {
    const data = draft.edit(setup.model);
    const trial = structuredClone(data);
    const boxes = orRefusal(() => setup.model.pay(trial, first.paid));
    if (boxes instanceof Refusal || (boxes && !choices.fatigue))
      return void draft.warnings.push(phrase("BM.Warning.healerTired"));
    setup.model.pay(data, first.paid);
    const threshold = first.simple ? first.threshold : setup.model.thresholdOf(data);
    result = await perform(
      draft,
      play,
      structuredClone({ ...first, id: draft.newId(), parts, threshold }),
    );
  }
}

/** Any roll that starts a card of its own. */
export const roll = defineCommand(
  "metal.roll",
  rollEntries,
  async (draft, { order, choices, mode }) => {
    if (order.kind === "answer" || order.kind === "help") refuse("modeNotAllowed");
    const setup = ownSetup(draft, order, mode);
    if (mode === "prepare") return prepare(draft, setup, choices);
    if (mode === "cooperate") return cooperate(draft, setup, order, choices);

    const { model } = setup;
    const system = newPlay({
      actor: model.uuid,
      name: model.name,
      label: findModel(setup.target, MetalActor)?.name ?? "",
    });
    const play = draft.post({
      type: order.kind === "attack" ? "attack" : "test",
      system,
      speaker: model.parent,
      visibility: choices.visibility,
    });
    if (order.kind === "power") return triggerPower(draft, play, setup, order, choices);
    if (order.kind === "attack") aim(draft, play, setup, order, choices);
    const test = commitTo(draft, setup, choices, order.help);
    if (mode === "persist") await persist(draft, play, test, setup, choices);
    else await perform(draft, play, test, mode === "automatic");
  },
);

/** A defence, or a test that a card asks for. */
export const answer = defineCardCommand(
  "metal.answer",
  PlayCard,
  rollEntries,
  async (draft, card, { order, choices, mode }) => {
    const setup = ownSetup(draft, { ...order, kind: "answer", card: card.parent.uuid }, mode);
    draft.secretDice = card.secret;
    await respond(draft, draft.edit(card), order.ref, setup, choices, mode === "automatic");
  },
);

defineCardCommand("metal.decline", PlayCard, { ref: v.string() }, (draft, card, { ref }) => {
  const play = draft.edit(card);
  const asked = [...play.hits, ...play.asks].find(({ id }) => id === ref) ?? refuse("cardMovedOn");
  const model = requireModel(asked.actor, MetalActor);
  ownSetup(
    draft,
    {
      kind: "answer",
      actor: model.uuid,
      card: card.parent.uuid,
      ref,
      weapon: "",
      help: "",
      targets: [],
    },
    "roll",
  );
  if ("undefended" in asked) asked.undefended = true;
  else asked.declined = true;
  if ("refs" in asked) setPowers(draft, model, asked.refs, false);
});

export const help = defineCardCommand(
  "metal.help",
  CooperationCard,
  rollEntries,
  (draft, card, { order, choices }) => {
    const setup = ownSetup(draft, { ...order, kind: "help" }, "roll");
    const { uuid: actor, name } = setup.model;
    if (card.closed) refuse("cooperationClosed");
    if (card.participants().includes(actor)) refuse("alreadyHelping", { name });
    const { pool } = handOf(commitTo(draft, setup, { ...choices, risks: 0 }));
    draft.edit(card).helpers.push({ id: draft.newId(), actor, name, pool });
  },
);

export const request = defineCommand(
  "metal.request",
  {
    actors: v.array(v.string()),
    skill: v.picklist(SKILLS),
    difficulty: v.optional(difficultyInput, 0),
    simple: booleanInput,
    secret: booleanInput,
    label: textInput,
  },
  (draft, { actors, secret, label, ...asked }) => {
    draft.requireGm();
    if (!actors.length) refuse("nobodyAsked");
    const asks = [...new Set(actors)].map((uuid) =>
      newAsk(draft.newId(), requireModel(uuid, MetalActor), asked),
    );
    draft.post({ type: "test", system: newPlay({ asks, secret, label }) });
  },
);
