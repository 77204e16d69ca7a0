/* A change of hands that its sender cannot decide alone. */
import * as v from "valibot";
import { defineCardCommand } from "../../platform/cards/card-command";
import { namedRow } from "../../platform/core/names";
import { phrase, refuse } from "../../platform/core/refusal";
import type { CommandDraft } from "../../platform/engine/commands/command-draft";
import { owns } from "../../platform/models/lookup";
import { ANY_PLAYER, isUnseen, knowledgeOf } from "../../platform/secrecy/knowledge";
import type { MetalActor } from "../actors/metal-actor";
import { withoutPowers } from "../rules/rolling/bond";
import { changeHands } from "./bonds";
import { ANSWERS, HandoverCard } from "./handover-card";

interface Request {
  /** The weapon may be one that the same command creates. */
  weapon: Actor | { uuid: string; name: string };
  giver: MetalActor | null;
  taker: MetalActor | null;
}

export function askForHandover(draft: CommandDraft, { weapon, giver, taker }: Request): void {
  const { sender } = draft;
  const about = [giver, taker].flatMap((each) => each?.parent ?? []);
  const own = [...about, weapon].find((each) => each instanceof Actor && owns(sender, each));
  // Between the GM's actors, the card would tell who bears a god-weapon.
  const isAboutKnown = about.some((actor) => knowledgeOf(actor, ANY_PLAYER).traits);
  // A hidden weapon stays a secret while the GM may still keep it back.
  const isHidden = weapon instanceof Actor && isUnseen(weapon);
  const isTold = !sender.isGM || (isAboutKnown && !isHidden);
  draft.post({
    type: "handover",
    summary: phrase("BM.Summary.handover", { user: sender.name, weapon: weapon.name }),
    system: {
      weapon: weapon.uuid,
      weaponName: weapon.name,
      from: giver && namedRow(giver.name),
      to: taker && namedRow(taker.name),
      askedBy: sender.name,
    },
    speaker: !sender.isGM && own instanceof Actor ? own : null,
    about,
    visibility: isTold ? "public" : "gm",
  });
}

function kill(draft: CommandDraft, bearer: MetalActor): void {
  const data = draft.edit(bearer);
  data.state = "dead";
  data.bonds = withoutPowers(data.bonds);
  draft.notice(phrase("BM.Handover.died", { name: bearer.name }), {
    about: [bearer.parent],
    tells: "traits",
  });
}

function mayAnswer(player: User, _input: unknown, card: HandoverCard): void {
  if (card.handover && card.answersFor(player).length === 0) refuse("gmOnly");
}

export const answerHandover = defineCardCommand(
  "metal.answerHandover",
  { by: mayAnswer, on: HandoverCard, input: { answer: v.picklist(ANSWERS) } },
  (draft, card, { answer }) => {
    const { weapon, taker } = card.handover ?? refuse("cardMovedOn");
    if (!card.answersFor(draft.sender).includes(answer)) refuse("cardMovedOn");
    Object.assign(draft.edit(card), { answer, answeredBy: draft.sender.name });
    if (answer !== "refused") changeHands(draft, weapon, taker);
    if (answer === "killed" && taker) kill(draft, taker);
  },
);
