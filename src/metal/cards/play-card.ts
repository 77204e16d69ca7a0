import { CardModel } from "../../platform/cards/card-model";
import { withFields } from "../../platform/models/fields";
import { playFields } from "./card-data";
import { isOpen, isReady, mayApply } from "./play";

/** A card with tests to roll or correct, and hits to apply. */
export abstract class PlayCard extends withFields(CardModel, playFields) {
  participants(): string[] {
    const actors = [...this.tests, ...this.asks, ...this.hits].map(({ actor }) => actor);
    return [
      this.actor,
      ...actors,
      ...this.tests.map(({ target }) => target),
      ...this.formerTargets,
    ];
  }

  override get isLive(): boolean {
    return (
      this.hits.some(({ applied }) => !applied || applied.overrun > 1) ||
      this.tests.some((test) => isOpen(this, test))
    );
  }

  /** With a single hit left, its own button is enough. */
  get offersApplyAll(): boolean {
    return this.applyControl !== null && this.hits.filter(({ applied }) => !applied).length > 1;
  }

  override get applyControl(): string | null {
    return this.hits.some((hit) => isReady(this, hit) && mayApply(game.user, this, hit))
      ? "metal.apply"
      : null;
  }
}
