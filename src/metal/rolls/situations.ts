/* From an order, which names documents, to the plain data that `rolling/` works on. */
import { refuse } from "../../platform/core/refusal";
import { findModel, requireModel } from "../../platform/models/lookup";
import { CharacterModel } from "../actors/character";
import { MetalActor } from "../actors/metal-actor";
import { assessHitNow, defenceAgainst } from "../attacks/assessment";
import { drivesAtStake } from "../god-weapons/drives";
import { isDefence, isUnanswered } from "../rules/rolling/asks";
import type { Ask, Exchange, Hit } from "../rules/rolling/exchange";
import type { Order } from "../rules/rolling/order";
import { armOf, powerOf, type Roller } from "../rules/rolling/roller";
import { situationOf, type Attempt, type Situation } from "../rules/rolling/situation";
import { woundOf } from "../rules/wounds";
import { CooperationCard } from "./cooperation-card";
import { ExchangeCard } from "./exchange-card";

export const targetsOf = (order: Order): MetalActor[] =>
  [...new Set(order.targets)].map((uuid) => requireModel(uuid, MetalActor));

export const modelOfRoller = ({ roller }: Situation): MetalActor =>
  requireModel(roller.uuid, MetalActor);

function helpersOf({ helpers, actor }: Order): Roller[] {
  const others = [...new Set(helpers)].filter((uuid) => uuid !== actor);
  return others.map((uuid) => requireModel(uuid, MetalActor).roller);
}

/** The defence or the ask that `ref` names on a card. */
function answerTo(exchange: Exchange, roller: Roller, ref: string): Attempt {
  const isNamed = ({ id, actor }: Hit | Ask): boolean => id === ref && actor === roller.uuid;
  const hit = exchange.hits.find(isNamed);
  if (hit) {
    if (!assessHitNow(exchange, hit).awaitsDefence) refuse("alreadyAnswered");
    return defenceAgainst(exchange);
  }
  const ask = exchange.asks.find(isNamed) ?? refuse("cardMovedOn");
  if (ask.pool) refuse("modeNotAllowed");
  if (!isUnanswered(exchange, ask)) refuse("alreadyAnswered");
  if (isDefence(ask)) return defenceAgainst(exchange);
  return { kind: "ask", ask, secret: exchange.secret };
}

function readAttempt(order: Order, roller: Roller): Attempt {
  const { kind, ref } = order;
  const target = order.targets[0] ?? "";
  switch (kind) {
    case "test":
    case "help":
      return { kind };
    case "attack":
      return {
        kind,
        arm: armOf(roller, order.weapon),
        targetCount: targetsOf(order).length,
        helpers: helpersOf(order),
      };
    case "stunt":
      return { kind, targets: targetsOf(order).map(({ uuid }) => uuid) };
    case "power":
      return { kind, power: powerOf(roller, ref) };
    case "block":
      return { kind, opponent: requireModel(target, MetalActor), preparationId: ref };
    case "answer":
      return answerTo(findModel(order.card, ExchangeCard) ?? refuse("cardGone"), roller, ref);
    case "stabilise": {
      const patient = requireModel(target, CharacterModel);
      return { kind, patient, wound: woundOf(patient, ref) };
    }
    case "sequel": {
      const patient = requireModel(target, CharacterModel);
      return { kind, patient, wound: woundOf(patient, ref), now: game.time.worldTime };
    }
  }
}

export function readSituation(order: Order): Situation {
  const { roller } = requireModel(order.actor, MetalActor);
  const answered = findModel(order.card, ExchangeCard);
  if (answered) roller.aspects = [...roller.aspects, ...drivesAtStake(answered)];
  const situation = situationOf(roller, readAttempt(order, roller), order.help !== "");
  const call = findModel(order.help, CooperationCard);
  if (call) situation.fixed.helpedWith = { skill: call.skill, rank: call.rank };
  return situation;
}

export function cooperationFor(roller: Roller, uuid: string): CooperationCard {
  const card = findModel(uuid, CooperationCard) ?? refuse("cardGone");
  if (card.closed || card.cancelled || card.actor !== roller.uuid) refuse("cooperationClosed");
  return card;
}

/** `help` is the UUID of a cooperation card, or empty with no helpers. */
export function helperPoolsOf(roller: Roller, help: string): number[] {
  return help ? cooperationFor(roller, help).helpers.map(({ pool }) => pool) : [];
}
