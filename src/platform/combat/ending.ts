import * as v from "valibot";
import type { CardModel } from "../cards/card-model";
import { captionOf } from "../cards/card-view";
import { recentCards } from "../cards/recent";
import { phrase } from "../core/refusal";
import { defineCommand } from "../engine/commands/command";
import type { CommandDraft } from "../engine/commands/command-draft";
import { booleanInput } from "../engine/commands/inputs";
import { plural, t } from "../foundry/i18n";
import { requireModel } from "../models/lookup";
import { isUnseen } from "../secrecy/knowledge";
import { defineControl } from "../ui/controls";
import { prompt } from "../ui/prompt";
import { CombatModel } from "./models";
import { eventsOf, rulesOf } from "./ruleset";
import { actorsNamed, deleteSpentCopies, nameKeptCopies } from "./spent-copies";
import { noteStake } from "./stake";

/** All that the end of a combat needs to know of it, so that it can be played after a deletion too. */
const closingEntries = {
  ruleset: v.string(),
  combatId: v.string(),
  scene: v.string(),
  actors: v.array(v.string()),
  unseen: v.array(v.string()),
  isStarted: v.boolean(),
  isRoundEndPlayed: v.boolean(),
};

type Closing = v.InferOutput<v.ObjectSchema<typeof closingEntries, undefined>>;

export const closingOf = (combat: CombatModel): Closing => ({
  ruleset: combat.ruleset,
  combatId: combat.parent.id ?? "",
  scene: combat.sceneUuid,
  actors: combat.actors.map(({ uuid }) => uuid),
  unseen: combat.parent.turns.filter(isUnseen).flatMap(({ actor }) => actor?.uuid ?? []),
  isStarted: combat.isStarted,
  isRoundEndPlayed: combat.isRoundEndPlayed,
});

/** Plays what a combat still owes. Its scene may have been deleted, and with it what the round's end bears on. */
async function playEnd(draft: CommandDraft, closing: Closing): Promise<void> {
  const { combatId, scene, unseen, isStarted, isRoundEndPlayed } = closing;
  const { onRoundEnd, onLeave, onEnd } = eventsOf(closing);
  const actors = actorsNamed(closing.actors);
  if (isStarted && !isRoundEndPlayed && draft.exists(scene))
    await onRoundEnd?.(draft, { scene, actors });
  // Even one that is not started may owe something, if its start was undone.
  await onLeave(draft, { combatId, actors, unseen, endsCombat: isStarted });
  if (draft.exists(scene)) await onEnd?.(draft, scene);
}

function dismissCopies(draft: CommandDraft, { ruleset, actors }: Closing): void {
  deleteSpentCopies(draft, ruleset, game.actors.contents);
  nameKeptCopies(draft, actorsNamed(actors));
}

/** The latest cards about its combatants that have yet to be answered or applied. */
function waitingCards(combat: CombatModel): CardModel[] {
  const actors = new Set(combat.actors.map(({ uuid }) => uuid));
  return recentCards()
    .filter((card) => !card.cancelled && rulesOf(combat).isWaiting(card))
    .filter((card) => card.participants().some((uuid) => actors.has(uuid)));
}

/** Ends the round and the combat, in one step that Undo takes back. */
export const end = defineCommand(
  "end",
  { by: "gm", input: { combat: v.string(), warned: booleanInput } },
  async (draft, input) => {
    const combat = requireModel(input.combat, CombatModel);
    if (combat.isStarted && !input.warned && waitingCards(combat).length > 0)
      draft.warnings.push(phrase("BM.Warning.cardsWaiting"));
    const closing = closingOf(combat);
    await playEnd(draft, closing);
    draft.delete(combat.parent);
    // A fight that never started was only the GM's preparation.
    if (!draft.newCard)
      draft.notice(phrase("BM.Notice.ended"), { for: combat.isStarted ? "everyone" : "gm" });
    if (combat.isStarted) noteStake(draft, combat);
    dismissCopies(draft, closing);
  },
);

/** The tracker's End, which first names the cards that are still waiting. */
export const endCombat = defineControl("endCombat", { combat: v.string() }, async (input) => {
  const combat = requireModel(input.combat, CombatModel);
  const waiting = combat.isStarted ? waitingCards(combat) : [];
  if (waiting.length === 0) return end(input);
  return prompt({
    title: t("BM.Ending.title"),
    hint: plural("BM.Ending.hint", waiting.length),
    partial: "platform.later-steps",
    data: { later: await Promise.all(waiting.map(captionOf)) },
    action: t("BM.Ending.action"),
    submit: () => end({ ...input, warned: true }),
  });
});

/** Plays the end of a combat that was deleted rather than ended. */
export const endDeleted = defineCommand(
  "endDeleted",
  { by: "gm", input: closingEntries },
  async (draft, closing) => {
    await playEnd(draft, closing);
    dismissCopies(draft, closing);
  },
);

/** Plays out what a combat still owed to actors who are no longer in it. */
export const leave = defineCommand(
  "leave",
  {
    by: "gm",
    input: {
      ruleset: v.string(),
      combatId: v.string(),
      actors: v.array(v.string()),
      unseen: v.optional(v.array(v.string()), []),
    },
  },
  async (draft, { ruleset, combatId, actors, unseen }) => {
    const departure = { combatId, actors: actorsNamed(actors), unseen, endsCombat: false };
    const { onLeave } = eventsOf({ ruleset });
    await onLeave(draft, departure);
    deleteSpentCopies(draft, ruleset, departure.actors);
  },
);
