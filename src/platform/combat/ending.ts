import * as v from "valibot";
import type { CardModel } from "../cards/card-model";
import { captionOf } from "../cards/card-view";
import { recentCards } from "../cards/recent";
import { phrase } from "../core/refusal";
import { defineCommand } from "../engine/commands/command";
import type { CommandDraft } from "../engine/commands/command-draft";
import { booleanInput } from "../engine/commands/inputs";
import { plural, t } from "../foundry/i18n";
import { ActorModel } from "../models/base";
import { findModel, requireModel } from "../models/lookup";
import { defineControl } from "../ui/controls";
import { prompt } from "../ui/prompt";
import { deleteSpentCopies } from "./joining";
import { CombatModel } from "./models";
import { eventsOf, rulesOf } from "./ruleset";

/** All that the end of a combat needs to know of it, so that it can be played after a deletion too. */
const closingEntries = {
  ruleset: v.string(),
  combatId: v.string(),
  scene: v.string(),
  actors: v.array(v.string()),
  isStarted: v.boolean(),
  isRoundEndPlayed: v.boolean(),
};

type Closing = v.InferOutput<v.ObjectSchema<typeof closingEntries, undefined>>;

export const closingOf = (combat: CombatModel): Closing => ({
  ruleset: combat.ruleset,
  combatId: combat.parent.id ?? "",
  scene: combat.sceneUuid,
  actors: combat.actors.map(({ uuid }) => uuid),
  isStarted: combat.isStarted,
  isRoundEndPlayed: combat.isRoundEndPlayed,
});

const actorsNamed = (uuids: string[]): Actor[] =>
  uuids.flatMap((uuid) => findModel(uuid, ActorModel)?.parent ?? []);

async function close(draft: CommandDraft, closing: Closing): Promise<void> {
  const { combatId, scene, isStarted, isRoundEndPlayed } = closing;
  const { onRoundEnd, onLeave } = eventsOf(closing);
  const actors = actorsNamed(closing.actors);
  if (isStarted && !isRoundEndPlayed) await onRoundEnd?.(draft, { scene, actors });
  // A card of the last round's end may still have to be played on them.
  const mayNeedCopies = draft.newCard !== null;
  // Even one that is not started may owe something, if its start was undone.
  await onLeave(draft, { combatId, actors, endsCombat: isStarted });
  if (!mayNeedCopies) deleteSpentCopies(draft, notAwaited(closing, game.actors.contents), combatId);
}

/** The actors among these for whom no recent card is waiting. */
function notAwaited(combat: { ruleset: string }, actors: Actor[]): Actor[] {
  const waiting = recentCards().filter(
    (card) => !card.cancelled && rulesOf(combat).isWaiting(card),
  );
  const awaited = new Set(waiting.flatMap((card) => card.participants()));
  return actors.filter(({ uuid }) => !awaited.has(uuid));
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
    await close(draft, closingOf(combat));
    draft.delete(combat.parent);
    if (!draft.newCard) draft.notice(phrase("BM.Notice.ended"), { for: "everyone" });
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
  (draft, closing) => {
    return close(draft, closing);
  },
);

/** Plays out what a combat still owed to actors who are no longer in it. */
export const leave = defineCommand(
  "leave",
  { by: "gm", input: { ruleset: v.string(), combatId: v.string(), actors: v.array(v.string()) } },
  async (draft, { ruleset, combatId, actors }) => {
    const departure = { combatId, actors: actorsNamed(actors), endsCombat: false };
    const { onLeave } = eventsOf({ ruleset });
    await onLeave(draft, departure);
    deleteSpentCopies(draft, notAwaited({ ruleset }, departure.actors));
  },
);
