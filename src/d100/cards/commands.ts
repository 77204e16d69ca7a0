import * as v from "valibot";
import { defineCardCommand } from "../../platform/cards/card-command";
import { spendAction } from "../../platform/combat/actions";
import { combatantOf } from "../../platform/combat/models";
import { defineCommand } from "../../platform/commands/command";
import type { CommandDraft } from "../../platform/commands/command-draft";
import { booleanInput, textInput, wholeInput } from "../../platform/commands/inputs";
import { parseWhole } from "../../platform/core/numbers";
import { phrase, refuse } from "../../platform/core/refusal";
import { VISIBILITIES } from "../../platform/core/visibility";
import { findModel, nameOf, ownsUuid, requireModel } from "../../platform/models/lookup";
import { FighterModel } from "../models/fighter";
import { barToDeclare, costsPoint, replay } from "../rules/actions";
import { locationOf, maxHitPoints } from "../rules/body";
import { expire } from "../rules/clock";
import { GRADES } from "../rules/rolls";
import type { Run } from "../rules/run";
import { mayLetGo } from "./effect-views";
import { mayApply, PlayCard } from "./play-card";
import { applyRun, enforce, progress, rollOn, type Recorded } from "./progress";
import { affect, turnOf, worldOf } from "./world";

function ownFighter(draft: CommandDraft, uuid: string): FighterModel {
  const model = requireModel(uuid, FighterModel);
  draft.requireOwner(model.parent);
  return model;
}

/** Declares an action, pays for it and posts its card. `asked` leaves its roll to the fighter's player. */
export const act = defineCommand(
  "d100.act",
  {
    action: v.string(),
    actor: v.string(),
    target: textInput,
    ref: textInput,
    grade: v.optional(v.picklist(GRADES), "standard"),
    visibility: v.optional(v.picklist(VISIBILITIES), "public"),
    overrule: booleanInput,
    asked: booleanInput,
  },
  async (draft, { visibility, overrule, asked, ...declared }) => {
    const { parent: actor } = ownFighter(draft, declared.actor);
    const actors = new Set([
      actor,
      declared.target ? requireModel(declared.target, FighterModel).parent : actor,
    ]);
    const blank = { tests: [], dice: [], answers: [], involved: [], report: "" };
    const play: Recorded = { ...declared, ...blank, turn: turnOf(combatantOf(actor)) };
    enforce(draft, barToDeclare(play, worldOf(draft.id, play.actor)), overrule);
    if (costsPoint(play)) spendAction(draft, actor);
    const system = Object.assign(play, { title: [...actors].map(nameOf).join(" → ") });
    draft.post({ type: "play", system, speaker: asked ? null : actor, visibility });
    await progress(draft, play, asked ? "" : play.actor);
  },
);

const stillOpen = (card: PlayCard): Run => (card.report ? refuse("cardMovedOn") : card.replay());

/** Answers what the card waits for: a choice with its `value`, or a roll. `picks` holds the GM's overrule box. */
export const answer = defineCardCommand(
  "d100.answer",
  PlayCard,
  { need: v.string(), value: textInput, picks: v.optional(v.array(v.string()), () => []) },
  (draft, card, { need: id, value, picks }) => {
    const { need } = stillOpen(card);
    if (need?.id !== id) refuse("cardMovedOn");
    const play = draft.edit(card);
    const { parent: actor } = ownFighter(draft, need.kind === "dice" ? play.actor : need.actor);
    if (need.kind === "choice") {
      const option =
        need.options.find((offered) => offered.value === value) ?? refuse("cardMovedOn");
      enforce(draft, option.bar, picks.includes("overrule"));
      if (option.costs) spendAction(draft, actor, { reaction: true });
      play.answers.push({ id, value });
    }
    return progress(draft, play, actor.uuid);
  },
);

/** The levels of the attack and the defence. One who changes range evades with the roll of their `action`. */
const contestIn = ({ lines }: Run): string =>
  lines
    .flatMap((line) =>
      "test" in line && /^(attack|parry|evade|action)$/.test(line.test.id) ? line.test.level : [],
    )
    .join();

defineCardCommand(
  "d100.tweak",
  PlayCard,
  { key: v.string(), value: v.string() },
  async (draft, card, { key: id, value: typed }) => {
    const before = stillOpen(card);
    const {
      label,
      options,
      owner = "",
    } = before.tweaks.find((tweak) => tweak.id === id) ?? refuse("cardMovedOn");
    if (!ownsUuid(draft.sender, owner)) refuse("gmOnly");
    const value = options
      ? options.find((option) => option.value === typed)?.value
      : `${parseWhole(label, typed, 0, 999)}`;
    const play = draft.edit(card);
    play.answers = [
      ...play.answers.filter((given) => given.id !== id),
      { id, value: value ?? refuse("cardMovedOn") },
    ];
    // What may be picked rests on the levels that won it.
    if (contestIn(replay(play, before.world)) !== contestIn(before))
      play.answers = play.answers.filter((given) => !given.id.startsWith("pick"));
    // Never applied at once: another correction may follow.
    await rollOn(draft, play, owner);
  },
);

export const apply = defineCardCommand("d100.apply", PlayCard, {}, (draft, card) => {
  const run = stillOpen(card);
  if (run.need) refuse("nothingToApply");
  if (!mayApply(draft.sender, run)) refuse("notYoursToApply");
  applyRun(draft, draft.edit(card), run);
});

/** The GM ends any condition; a player lets go of what their fighter holds. */
defineCommand("d100.dismiss", { actor: v.string(), ref: v.string() }, (draft, { actor, ref }) =>
  affect(draft, [ownFighter(draft, actor).parent], (cast, fighter) => {
    const condition = fighter.conditions.find(({ id }) => id === ref) ?? refuse("d100.over");
    if (!mayLetGo(condition)) draft.requireGm();
    cast.lift(fighter, [condition]);
  }),
);

/** People think in hit points left, but damage is what is stored: it outlives a change of CON or SIZ. */
defineCommand(
  "d100.setHitPoints",
  {
    actor: v.string(),
    location: v.string(),
    value: wholeInput("BM.D100.Sheet.hitPoints", -999, 999),
  },
  (draft, { actor, location: id, value }) => {
    const model = ownFighter(draft, actor);
    const fighter = model.asFighter(draft.edit(model));
    const location = locationOf(fighter, id) ?? refuse("d100.over");
    const max = maxHitPoints(fighter, location);
    if (value > max) refuse("tooLarge", { field: phrase("BM.D100.Sheet.hitPoints"), value, max });
    location.treated &&= max - value <= location.damage;
    location.damage = max - value;
    draft.edit(model).conditions = model.asFighter(draft.edit(model)).conditions;
  },
);

/** Ends what the world's clock has run past. */
export const passTime = defineCommand(
  "d100.passTime",
  { actors: v.array(v.string()) },
  (draft, { actors }) => {
    draft.requireGm();
    const found = actors.map((uuid) => findModel(uuid, FighterModel)?.parent ?? null);
    affect(draft, found, expire);
  },
);
