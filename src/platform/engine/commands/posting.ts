/* From a command's draft to its chat message and its dice. */
import type { Data } from "../../core/data";
import { SYSTEM_ID } from "../../core/system";
import { knownAs } from "../../foundry/i18n";
import { isStaged, STAGED_FLAG } from "../../foundry/staged";
import { audienceOf, audienceOfNew, diceAudience, isVeiled } from "../../secrecy/audience";
import { ANY_PLAYER, knowledgeOf } from "../../secrecy/knowledge";
import { noticeAudience, noticeSpeaker, storedLine } from "../../secrecy/notices";
import type { Audience } from "../../secrecy/rules/audience";
import type { ShownDice } from "../transactions/store";
import type { CommandDraft, NewCard } from "./command-draft";
import { cardSummary } from "./summary";

/** Every reader gets the same speaker, and modules draw a portrait from its ids. */
function speakerData(actor: Actor): Data {
  const knowledge = knowledgeOf(actor, ANY_PLAYER);
  const { token } = actor;
  const ids = { actor: actor.id, token: token?.id, scene: token?.parent?.id };
  return { ...(knowledge.name !== null && ids), alias: knownAs(knowledge) };
}

/**
 * The rolls that a new message holds. Foundry tells every player that a private roll was made, and its readers can
 * count the dice in an exported log: so a veiled card holds none, and a public one none that is secret.
 */
function storedRolls(draft: CommandDraft, card: NewCard): Roll[] {
  if (isVeiled(card)) return [];
  const isGmsAlone = draft.sender.isGM && (card.visibility ?? "public") !== "public";
  return draft.rolls.filter((roll) => isGmsAlone || !draft.secretRolls.has(roll));
}

const isSelfCheck = (draft: CommandDraft, { speaker }: NewCard): boolean =>
  isStaged(speaker?.uuid) || draft.changes().some(({ uuid }) => isStaged(uuid));

/** With no rolls, as Foundry tells everyone that a private roll was made. */
const selfCheckData = ({ sender }: CommandDraft): Data => ({
  whisper: [sender.id],
  flags: { [SYSTEM_ID]: { [STAGED_FLAG]: true } },
});

/** Foundry plays the sound of a new message's rolls, and Dice So Nice animates them for its readers. */
function rollsData(draft: CommandDraft, card: NewCard): Data {
  if (draft.rolls.length === 0 || isVeiled(card)) return {};
  const rolls = storedRolls(draft, card).map((roll) => JSON.stringify(roll));
  return { rolls, sound: CONFIG.sounds.dice };
}

interface MessageData extends Data {
  system: object;
}

export function messageData(draft: CommandDraft, card: NewCard): MessageData {
  const { type, system, speaker } = card;
  return {
    type,
    system: { ...system, veiled: isVeiled(card) },
    content: cardSummary(draft, card),
    speaker: speaker ? speakerData(speaker) : {},
    ...audienceOfNew(draft, card),
    ...(isSelfCheck(draft, card) ? selfCheckData(draft) : rollsData(draft, card)),
  };
}

/** The plain card that holds a command's notice. */
export function noticeCard({ lines, sender }: CommandDraft): NewCard {
  const stored = lines.map(storedLine);
  // A card whose lines are all secret keeps the secret in their place, so that revealing it shows them.
  const shown = stored.every(({ secret }) => secret)
    ? stored.map(({ phrase, about }) => ({ phrase, about }))
    : stored;
  return {
    type: "notice",
    system: { lines: JSON.stringify(shown) },
    speaker: noticeSpeaker(sender, lines),
    ...noticeAudience(lines),
  };
}

function diceFor(draft: CommandDraft, rolls: Roll[], card: Audience): ShownDice | undefined {
  const shown = rolls.map((roll) => ({
    json: JSON.stringify(roll),
    audience: diceAudience(draft, roll, card),
  }));
  return shown.length > 0 ? { user: draft.sender.id ?? "", rolls: shown } : undefined;
}

/** Foundry and Dice So Nice know only of the rolls that a new message holds. These are the others. */
export function shownDice(draft: CommandDraft): ShownDice | undefined {
  if (draft.rolls.length === 0) return undefined;
  if (draft.card && !draft.newCard) return diceFor(draft, draft.rolls, audienceOf(draft.card));
  const card = draft.newCard ?? noticeCard(draft);
  if (isSelfCheck(draft, card)) return undefined;
  const { rolls: sendersRolls, isShown } = draft.dice.senders;
  const posted = isShown ? draft.rolls.slice(0, sendersRolls.length) : draft.rolls;
  const stored = storedRolls(draft, card).filter((roll) => posted.includes(roll));
  const others = draft.rolls.filter((roll) => !stored.includes(roll));
  return diceFor(draft, others, audienceOfNew(draft, card));
}
