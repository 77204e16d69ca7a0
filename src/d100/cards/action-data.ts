import { CardModel } from "../../platform/cards/card-model";
import { messagesInOrder } from "../../platform/cards/chat-order";
import type { CardCast } from "../../platform/cards/faces";
import { combatantOf } from "../../platform/combat/models";
import type { ActorName } from "../../platform/core/names";
import { choice, group, list, text, whole, withFields } from "../../platform/models/fields";
import { findModel, modelIn } from "../../platform/models/lookup";
import { FighterModel } from "../models/fighter";
import { currentTurnId, fighterInPlay } from "../models/world";
import { GRADES } from "../rules/arithmetic/rolls";
import { readPick } from "../rules/attack/picks";
import type { LogEntry } from "../rules/engine/log";
import { answerIn, REOPENABLE, type RolledTest } from "../rules/engine/record";
import { hasCondition } from "../rules/fighter/state";

const rolledTest = group<RolledTest>({
  id: text(),
  actor: text(),
  roll: whole(1, 1, 100),
  skill: text(),
  style: text(),
  base: whole(),
  shares: list(group({ label: text(), value: whole(0, -9999) })),
  grade: choice(GRADES),
  causes: list(text()),
});

/** An action card's stored fields, which extend `ActionRecord`, and what can be read from them with no replay. */
export abstract class ActionData extends withFields(CardModel, {
  action: text(),
  actor: text(),
  target: text(),
  ref: text(),
  grade: choice(GRADES, "standard"),
  turn: text(),
  tests: list(rolledTest),
  dice: list(group({ id: text(), faces: list(whole()) })),
  answers: list(group({ id: text(), value: text() })),
  /** The acting fighter's public name. `targetName` is its target's. */
  actorName: text(),
  targetName: text(),
  /** The UUIDs of the fighters that the action has changed. */
  involved: list(text()),
  /** The action's log as JSON, once it is applied. The fighters have then changed, so it can no longer be replayed. */
  report: text(),
}) {
  participants(): string[] {
    return [this.actor, this.target, ...this.involved];
  }

  get isApplied(): boolean {
    return this.report !== "";
  }

  get appliedLog(): LogEntry[] {
    return this.isApplied ? (JSON.parse(this.report) as LogEntry[]) : [];
  }

  get grantsFlurry(): boolean {
    return this.answers.some(({ value }) => readPick(value)?.manoeuvre === "flurry");
  }

  /** Whether the action granted a Flurry that has attacks left, and action points to pay for them. */
  get owesFlurry(): boolean {
    const model = this.grantsFlurry ? findModel(this.actor, FighterModel) : null;
    if (!model) return false;
    const fighter = fighterInPlay(model);
    return fighter.actionPointsLeft > 0 && hasCondition(fighter, "flurry");
  }

  override get isLive(): boolean {
    return !this.isApplied || this.grantsFlurry || this.isReopenable;
  }

  /** Whether luck may replay this action: it failed, applied itself, and its author has done nothing since. */
  get isReopenable(): boolean {
    if (answerIn(this._source, REOPENABLE.id) === undefined) return false;
    const latest = messagesInOrder().findLast(
      (message) => modelIn(message, ActionData)?.actor === this.actor,
    );
    const actor = findModel(this.actor, FighterModel)?.parent;
    if (latest !== this.parent || !actor) return false;
    return this.action === "test" || this.turn === currentTurnId(combatantOf(actor));
  }

  override cast(): CardCast {
    const target: ActorName = { actor: this.target, publicName: this.targetName };
    return {
      actors: [{ actor: this.actor, publicName: this.actorName }],
      targets: this.target && this.target !== this.actor ? [target] : [],
    };
  }
}
