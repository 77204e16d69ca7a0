import { CardModel, type Owed } from "../../platform/cards/card-model";
import { withFields } from "../../platform/models/fields";
import { assessHitNow, mayApplyHit } from "../models/hits";
import { isCorrectable } from "../rolling/exchange";
import { exchangeFields } from "./exchange-fields";
import { owedIn } from "./owed";

/** A card with tests to roll or correct, and hits to apply. */
export abstract class ExchangeCard extends withFields(CardModel, exchangeFields) {
  participants(): string[] {
    const actors = [...this.tests, ...this.asks, ...this.hits].map(({ actor }) => actor);
    return [this.actor, ...actors, ...this.tests.map(({ target }) => target)];
  }

  override get isLive(): boolean {
    return (
      this.hits.some(({ applied }) => !applied || applied.overrun > 1) ||
      this.tests.some((test) => isCorrectable(this, test))
    );
  }

  override owed(): Owed[] {
    return owedIn(this);
  }

  /** With a single hit left, its own button is enough. */
  get offersApplyAll(): boolean {
    return this.applyControl !== null && this.hits.filter(({ applied }) => !applied).length > 1;
  }

  override get applyControl(): string | null {
    return this.hits.some(
      (hit) => assessHitNow(this, hit).isReady && mayApplyHit(game.user, this, hit),
    )
      ? "metal.apply"
      : null;
  }
}

/** The hits or asks that `user` may know of. */
export const shownTo = <T extends { secret: boolean }>(user: User, all: T[]): T[] =>
  all.filter(({ secret }) => user.isGM || !secret);
