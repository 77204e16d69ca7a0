/* The four commands that serve every action. Cards store their names, to label Undo. */
import * as v from "valibot";
import { defineCardCommand } from "../../platform/cards/card-command";
import { combatantOf } from "../../platform/combat/models";
import { refuse } from "../../platform/core/refusal";
import { quantityAfter } from "../../platform/core/typed-numbers";
import { defineCommand } from "../../platform/engine/commands/command";
import type { CommandDraft } from "../../platform/engine/commands/command-draft";
import { booleanInput, textInput } from "../../platform/engine/commands/inputs";
import { ownerOf, requireOwner } from "../../platform/engine/commands/senders";
import { modelIn, requireModel } from "../../platform/models/lookup";
import { nameOf } from "../../platform/secrecy/knowledge";
import { VISIBILITIES } from "../../platform/secrecy/rules/audience";
import { rememberTargets } from "../../platform/targeting/aims";
import { ActionCard } from "../cards/action-card";
import { mayApplyAction, replayCard } from "../cards/action-replay";
import { actionSummary } from "../cards/deeds";
import { mayAdjust } from "../cards/pending-views";
import { FighterModel } from "../models/fighter";
import { WeaponModel } from "../models/items";
import { currentTurnId, worldOf } from "../models/world";
import {
  answersAfterAdjusting,
  costsActionPoint,
  replay,
  whyCannotDeclare,
} from "../rules/actions/replay";
import { RANGE_BANDS } from "../rules/arithmetic/range";
import { GRADES } from "../rules/arithmetic/rolls";
import { RANGE } from "../rules/attack/circumstances";
import { DEFENCE, readDefence } from "../rules/attack/defence";
import type { Adjustment, Pending } from "../rules/engine/pending";
import type { World } from "../rules/engine/record";
import type { Resolution } from "../rules/engine/resolution";
import { payActionPoint } from "./paying";
import {
  applyResolution,
  continueAction,
  rollMissingDice,
  spendAtOnce,
  type StoredAction,
} from "./progress";
import { enforceRestriction } from "./rights";

/** Records the range band that a shooter chose. Only the GM may change a band that was measured on the map. */
function chooseRange(draft: CommandDraft, record: StoredAction, world: World, band: string): void {
  const adjustment = replay(record, world).adjustments.find(({ id }) => id === RANGE);
  if (adjustment && mayAdjust(draft.sender, adjustment))
    record.answers.push({ id: RANGE, value: band });
}

/** Ends a parrying weapon's ward at once, since another attack may come before this one is applied. */
function endWardOnParry(draft: CommandDraft, actor: Actor, answer: string): void {
  const defence = readDefence(answer);
  if (defence.kind !== "parry") return;
  const weapon = modelIn(actor.items.get(defence.weapon), WeaponModel);
  if (weapon?.warding) draft.edit(weapon).warding = false;
}

/** Declares an action, pays for it and posts its card. `asked` leaves its roll to the fighter's player. */
export const actCommand = defineCommand(
  "d100.act",
  {
    by: ownerOf("actor"),
    rolls: true,
    direct: ({ action, asked }) => action === "test" && !asked,
    input: {
      action: v.string(),
      actor: v.string(),
      target: textInput,
      ref: textInput,
      grade: v.optional(v.picklist(GRADES), "standard"),
      visibility: v.optional(v.picklist(VISIBILITIES), "public"),
      overrule: booleanInput,
      asked: booleanInput,
      range: v.optional(v.picklist(RANGE_BANDS)),
    },
  },
  async (draft, { visibility, overrule, asked, range, ...declared }) => {
    const actor = requireModel(declared.actor, FighterModel).parent;
    const target = declared.target ? requireModel(declared.target, FighterModel).parent : actor;
    const record: StoredAction = {
      ...declared,
      turn: currentTurnId(combatantOf(actor)),
      actorName: nameOf(actor).publicName,
      targetName: nameOf(target).publicName,
      tests: [],
      dice: [],
      answers: [],
      involved: [],
      report: "",
    };
    const world = worldOf({ seed: draft.id, around: record.actor });
    enforceRestriction(draft, whyCannotDeclare(record, world), { overrule });
    if (costsActionPoint(record)) payActionPoint(draft, record, actor, { reaction: false });
    if (["attack", "charge"].includes(record.action)) rememberTargets(draft, actor, [target.uuid]);
    draft.post({
      type: "play",
      system: record,
      speaker: asked ? null : actor,
      about: [actor],
      visibility,
      summary: actionSummary,
    });
    if (range) chooseRange(draft, record, world, range);
    await continueAction(draft, record, asked ? null : record.actor);
    spendAtOnce(draft, record);
  },
);

function pendingNamed(card: ActionCard, id: string): Pending {
  const { pending } = replayCard(card);
  return pending?.id === id ? pending : refuse("cardMovedOn");
}

/** The UUID of the fighter whose player answers. */
const answererOf = (card: ActionCard, pending: Pending): string =>
  pending.kind === "dice" ? card.actor : pending.actor;

/** Answers what the card waits for: a choice with its `value`, or a roll. `picks` holds the GM's overrule box. */
export const answerCommand = defineCardCommand(
  "d100.answer",
  {
    by: (sender, { pending }, card) =>
      requireOwner(sender, answererOf(card, pendingNamed(card, pending))),
    on: ActionCard,
    rolls: true,
    senderUndoes: true,
    input: {
      pending: v.string(),
      value: textInput,
      picks: v.optional(v.array(v.string()), () => []),
    },
  },
  async (draft, card, { pending: id, value, picks: tickedBoxes }) => {
    const pending = pendingNamed(card, id);
    const record = draft.edit(card);
    const actor = requireModel(answererOf(card, pending), FighterModel).parent;
    if (pending.kind === "choice") {
      const option = pending.options.find((offered) => offered.value === value);
      if (!option) refuse("cardMovedOn");
      enforceRestriction(draft, option.restriction, { overrule: tickedBoxes.includes("overrule") });
      if (option.costsActionPoint) payActionPoint(draft, record, actor, { reaction: true });
      if (id === DEFENCE) endWardOnParry(draft, actor, value);
      record.answers.push({ id, value });
    }
    await continueAction(draft, record, actor.uuid);
  },
);

function parseAdjustment(
  { label: field, value: current, options }: Adjustment,
  typed: string,
): string {
  if (!options) return String(quantityAfter(typed, { field, current: Number(current), max: 999 }));
  return options.some(({ value }) => value === typed) ? typed : refuse("cardMovedOn");
}

const adjustmentNamed = ({ adjustments }: Resolution, id: string): Adjustment =>
  adjustments.find((offered) => offered.id === id) ?? refuse("cardMovedOn");

export const adjustCommand = defineCardCommand(
  "d100.tweak",
  {
    by: (sender, { key }, card) => {
      if (!mayAdjust(sender, adjustmentNamed(replayCard(card), key))) refuse("gmOnly");
    },
    on: ActionCard,
    input: { key: v.string(), value: v.string() },
  },
  async (draft, card, { key: id, value: typed }) => {
    const resolution = replayCard(card);
    const adjustment = adjustmentNamed(resolution, id);
    const value = parseAdjustment(adjustment, typed);
    const record = draft.edit(card);
    record.answers = structuredClone(answersAfterAdjusting(resolution, { id, value }));
    // An adjusted action never applies itself, as another correction may follow.
    await rollMissingDice(draft, record, adjustment.owner ?? null);
  },
);

export const applyCommand = defineCardCommand(
  "d100.apply",
  {
    by: (sender, _input, card) => {
      if (!mayApplyAction(sender, card, replayCard(card))) refuse("notYoursToApply");
    },
    on: ActionCard,
    senderUndoes: true,
    input: {},
  },
  (draft, card) => {
    const resolution = replayCard(card);
    if (resolution.pending) refuse("nothingToApply");
    applyResolution(draft, draft.edit(card), resolution);
  },
);
