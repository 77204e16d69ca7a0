import { CardModel, type Owed } from "../../platform/cards/card-model";
import { fumbleDrama, type Drama } from "../../platform/cards/drama";
import type { CardCast } from "../../platform/cards/faces";
import type { Deed } from "../../platform/chronicle/rules/deeds";
import { nameIn } from "../../platform/core/names";
import type { Step } from "../../platform/engine/transactions/plan";
import { t } from "../../platform/foundry/i18n";
import { withFields } from "../../platform/models/fields";
import { findModel, ownsUuid, playsUuid } from "../../platform/models/lookup";
import { knowledgeOf } from "../../platform/secrecy/knowledge";
import { CharacterModel } from "../actors/character";
import { assessHitNow, mayApplyHit } from "../attacks/assessment";
import { deedsOfHits } from "../chronicle/blows";
import { wordingOf } from "../debates/wording";
import { resultOf } from "../rules/rolled-test";
import { givenPoolOf, isUnanswered } from "../rules/rolling/asks";
import {
  isCorrectable,
  MAIN_TEST,
  testOf,
  type Exchange,
  type Hit,
} from "../rules/rolling/exchange";
import { exchangeAs, kindOf } from "../rules/rolling/exchange-kinds";
import { isNotDue } from "../rules/rolling/hits";
import { purposeOf, targetOf } from "../rules/rolling/refs";
import { dramaOfHits } from "../wounds/falls";
import { exchangeFields } from "./exchange-fields";
import { owedIn } from "./owed";

/** A card follows the care of the wound that its hit has left. Only characters keep wounds. */
const hasLeftWound = ({ actor, applied }: Hit): boolean =>
  Boolean(applied?.overrun) && findModel(actor, CharacterModel) !== null;

/** A card with tests to roll or correct, and hits to apply. */
export abstract class ExchangeCard extends withFields(CardModel, exchangeFields) {
  participants(): string[] {
    const actors = [...this.tests, ...this.asks, ...this.hits].map(({ actor }) => actor);
    return [this.actor, ...actors, ...this.tests.map((test) => targetOf(purposeOf(test)))];
  }

  override cast(): CardCast {
    // The cost of a failure falls on someone who is already asked.
    const hits = this.hits.filter(({ onFailureOf }) => !onFailureOf);
    const others = shownTo(game.user, [...hits, ...this.asks]).map(nameIn);
    return this.actor
      ? { actors: [nameIn(this)], targets: others }
      : { actors: others, targets: [] };
  }

  /** Whoever falls, or else the critical failure of the one test that the card is about. */
  override drama(): Drama | null {
    const fumble = isFumbled(this) ? fumbleDrama(t("BM.Outcome.critical")) : null;
    return dramaOfHits(hitsShown(this)) ?? super.drama() ?? fumble;
  }

  override deeds(): Deed[] {
    return deedsOfHits(this);
  }

  /** Names whose roll an answer was, as a card may hold several. */
  override undoLabel(step: Step): string {
    const words = wordingOf(this);
    if (["metal.apply", "metal.applyUncontested"].includes(step.command)) return t(words.undoApply);
    // On a band's card, the step is about an actor rather than one hit.
    const answer = this.tests.find(({ id, actor }) => [id, actor].includes(step.target));
    if (!["metal.answer", "metal.defend"].includes(step.command) || !answer)
      return super.undoLabel(step);
    const key = answer.purpose === "defence" ? words.undoDefence : "BM.Card.undoTest";
    return t(key, { name: nameIn(answer) });
  }

  override get isLive(): boolean {
    return (
      this.hits.some((hit) => !hit.applied || hasLeftWound(hit)) ||
      this.tests.some((test) => isCorrectable(this, test)) ||
      this.asks.some((ask) => isUnanswered(this, ask)) ||
      // Augmentations are on sale for as long as the power lasts.
      Boolean(this.use?.augmentations.length)
    );
  }

  override owed(): Owed[] {
    return owedIn(this);
  }

  /** Whether to show "Apply all". With a single hit left, that hit's own button is enough. */
  get offersApplyAll(): boolean {
    return (
      this.applyControl() === "metal.apply" &&
      hitsShown(this).filter(({ applied }) => !applied).length > 1
    );
  }

  override get revealControl(): string | null {
    if (!game.user.isGM) return super.revealControl;
    return this.isHidden || this.secret ? "metal.reveal" : null;
  }

  override applyControl(): string | null {
    if (this.withheld && !game.user.isGM) return null;
    if (this.withheld) return kindOf(this) === "power" ? "metal.applyPower" : "metal.applyCare";
    return this.hits.some(
      (hit) => assessHitNow(this, hit).isReady && mayApplyHit(game.user, this, hit),
    )
      ? "metal.apply"
      : null;
  }
}

/** The hits, asks or patients that `user` may know of. */
export const shownTo = <T extends { secret: boolean }>(user: User, all: T[]): T[] =>
  all.filter(({ secret }) => user.isGM || !secret);

/** The hits that `game.user` sees. The cost of a failure shows once it is due, or if the test is secret once it is applied. */
export function hitsShown(exchange: Exchange): Hit[] {
  const keepsSecret = exchange.secret && !game.user.isGM;
  return shownTo(game.user, exchange.hits).filter(
    (hit) => hit.applied !== null || !(keepsSecret || isNotDue(exchange, hit)),
  );
}

/** Whether `game.user` sees a critical failure of the card's own test, or of the only one that it asks for. */
function isFumbled(exchange: Exchange): boolean {
  if (exchange.secret && !game.user.isGM) return false;
  const asks = shownTo(game.user, exchangeAs(exchange, "request")?.asks ?? []);
  const id = asks.length === 1 ? asks[0]?.id : MAIN_TEST;
  const test = kindOf(exchange) === "band" ? undefined : testOf(exchange, id ?? MAIN_TEST);
  return test !== undefined && resultOf(test).critical;
}

/** The weapon or power, unless `game.user` cannot see who uses it. */
export const labelOf = (exchange: Exchange): string =>
  !exchange.actor || knowledgeOf(nameIn(exchange)).present || game.user.isGM ? exchange.label : "";

/** Whether `user` makes the choices of a test or an ask: whoever was given its pool, else its actor's owner, or for the card's own test whoever acts for it. */
export function mayAnswer(
  user: User,
  exchange: Exchange,
  { id, actor }: { id: string; actor: string },
): boolean {
  const pool = givenPoolOf(exchange, id);
  if (pool) return user.isGM || user.id === pool.user;
  return id === MAIN_TEST ? playsUuid(user, actor) : ownsUuid(user, actor);
}
