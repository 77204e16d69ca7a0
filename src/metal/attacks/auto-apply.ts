/* An attack's hits apply themselves once nobody has anything left to decide about them. */
import * as v from "valibot";
import { defineCardCommand } from "../../platform/cards/card-command";
import { mayApplyItself } from "../../platform/cards/damage";
import { onCardPlayed } from "../../platform/cards/played";
import { findModel } from "../../platform/models/lookup";
import { CharacterModel } from "../actors/character";
import { MetalActor } from "../actors/metal-actor";
import { ExchangeCard } from "../rolls/exchange-card";
import { undoTargetNamed, type Exchange, type Hit } from "../rules/rolling/exchange";
import { kindOf } from "../rules/rolling/exchange-kinds";
import { assessHitNow, defencesOwedBy } from "./assessment";
import { applyEach } from "./commands";
import { readyHits, testsInDoubt } from "./last-word";

/** The steps of play. A GM's correction is not one of them, as another may follow. */
const PLAY = [
  "metal.roll",
  "metal.bandAttack",
  "metal.answer",
  "metal.defend",
  "metal.decline",
  "metal.takeBlows",
  "metal.reroll",
  "metal.facilities",
];

function fells(exchange: Exchange, hits: Hit[], character: CharacterModel): boolean {
  const data = character.previewData();
  for (const hit of hits)
    character.takeHit(data, exchange, hit, assessHitNow(exchange, hit).damage);
  return character.isOutWith(data);
}

/** All the ready hits on an actor, or none. Someone must look at those that would put a character out of the fight. */
function uncontestedOn(exchange: Exchange, victim: string): Hit[] {
  const target = findModel(victim, MetalActor);
  const hits = readyHits(exchange).filter(({ actor }) => actor === victim);
  if (!target || defencesOwedBy(exchange, victim).length > 0) return [];
  if (testsInDoubt(exchange, hits).length > 0) return [];
  return target instanceof CharacterModel && fells(exchange, hits, target) ? [] : hits;
}

/** `target` is that of the step which was played: another victim's hits may have been undone on purpose. */
function uncontestedHits(exchange: Exchange, target: string): Hit[] {
  const kind = kindOf(exchange);
  // One attack on several targets has its qualities to share out.
  if (kind !== "band" && (kind !== "attack" || exchange.hits.length > 1)) return [];
  const concerned = exchange.hits.filter(
    ({ id }) => !target || undoTargetNamed(exchange, id) === target,
  );
  const victims = new Set(concerned.map(({ actor }) => actor));
  return [...victims].flatMap((victim) => uncontestedOn(exchange, victim));
}

export const applyUncontested = defineCardCommand(
  "metal.applyUncontested",
  { by: "gm", on: ExchangeCard, input: { target: v.string() } },
  (draft, card, { target }) => {
    if (!mayApplyItself(card)) return;
    const exchange = draft.edit(card);
    applyEach(draft, exchange, uncontestedHits(exchange, target));
  },
);

export function applyWhenUncontested(): void {
  onCardPlayed(ExchangeCard, (card, { command, target }) => {
    if (PLAY.includes(command) && mayApplyItself(card) && uncontestedHits(card, target).length > 0)
      void applyUncontested({ card: card.parent.uuid, target });
  });
}
