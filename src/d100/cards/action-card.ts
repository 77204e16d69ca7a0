import { CardModel, type CardDigest, type Owed } from "../../platform/cards/card-model";
import { mayApplyDamage } from "../../platform/cards/damage";
import type { CardCast } from "../../platform/cards/faces";
import { combatantOf } from "../../platform/combat/models";
import { refuse } from "../../platform/core/refusal";
import type { ActorName } from "../../platform/core/secrecy";
import { orProblem, say, t } from "../../platform/foundry/i18n";
import { choice, group, list, text, whole, withFields } from "../../platform/models/fields";
import { findModel, modelIn } from "../../platform/models/lookup";
import { FighterModel } from "../models/fighter";
import { currentTurnId, worldOf } from "../models/world";
import { luckOffers, REOPENABLE, secondChances, type LuckOffer } from "../rules/actions/luck";
import { replay } from "../rules/actions/replay";
import { GRADES } from "../rules/arithmetic/rolls";
import { readPick } from "../rules/attack/picks";
import type { LogEntry } from "../rules/engine/log";
import { answerIn, type RolledTest } from "../rules/engine/record";
import type { Resolution } from "../rules/engine/resolution";
import { flurryOffers, type OfferView } from "./condition-views";
import { logOutcome, logViews, type LogEntryView } from "./log-views";
import { luckViews, type LuckView } from "./luck-views";
import { owedFor } from "./owed";
import {
  adjustmentsView,
  pendingView,
  type AdjustmentsView,
  type PendingView,
} from "./pending-views";

interface ActionCardView {
  title: string;
  subtitle: string;
  /** Why it can no longer be replayed. */
  problem?: string | undefined;
  entries?: LogEntryView[];
  pending?: PendingView;
  adjustments?: AdjustmentsView;
  apply?: { allowed: boolean };
  applied?: boolean;
  offers?: OfferView[];
  luck?: LuckView[];
}

const rolledTest = group<RolledTest>({
  id: text(),
  actor: text(),
  roll: whole(1, 1, 100),
  skill: text(),
  style: text(),
  base: whole(),
  grade: choice(GRADES),
  causes: list(text()),
});

export const mayApplyAction = (user: User, { harmed, record }: Resolution): boolean =>
  mayApplyDamage(user, { attacker: record.actor, victims: [...harmed] });

/** One whole action: an attack, a follow-up or a plain test. Its data holds an `ActionRecord`. */
export class ActionCard extends withFields(CardModel, {
  action: text(),
  actor: text(),
  target: text(),
  ref: text(),
  grade: choice(GRADES, "standard"),
  turn: text(),
  tests: list(rolledTest),
  dice: list(group({ id: text(), faces: list(whole()) })),
  answers: list(group({ id: text(), value: text() })),
  /** Their public names. */
  actorName: text(),
  targetName: text(),
  /** The UUIDs of all whom it has changed. */
  involved: list(text()),
  /** Its log as JSON, once it is applied: the fighters have changed, so it can no longer be replayed. */
  report: text(),
}) {
  get template(): string {
    return "d100/action";
  }

  participants(): string[] {
    return [this.actor, this.target, ...this.involved];
  }

  get isApplied(): boolean {
    return this.report !== "";
  }

  get grantsFlurry(): boolean {
    return this.answers.some(({ value }) => readPick(value)?.manoeuvre === "flurry");
  }

  override get isLive(): boolean {
    return !this.isApplied || this.grantsFlurry || this.#isReopenable;
  }

  /** Where it stands, with the fighters as they are now. Refuses once it is applied, or if a fighter or weapon is gone. */
  replay(): Resolution {
    if (this.isApplied) refuse("cardMovedOn");
    return this.#replay();
  }

  #replay(): Resolution {
    return replay(this._source, worldOf({ seed: this.parent.id ?? "", around: this.actor }));
  }

  /** A failure that applied itself may be tried again with luck, until its author does something else. */
  get #isReopenable(): boolean {
    if (answerIn(this._source, REOPENABLE.id) === undefined) return false;
    const latest = game.messages.contents.findLast(
      (message) => modelIn(message, ActionCard)?.actor === this.actor,
    );
    const actor = findModel(this.actor, FighterModel)?.parent;
    if (latest !== this.parent || !actor) return false;
    return this.action === "test" || this.turn === currentTurnId(combatantOf(actor));
  }

  /** What luck can still do for it. Null once it is too late. */
  luck(): { resolution: Resolution; offers: LuckOffer[] } | null {
    if (this.isApplied && !this.#isReopenable) return null;
    const resolution = orProblem(() => this.#replay()).value;
    if (!resolution) return null;
    const offers = this.isApplied ? secondChances(resolution) : luckOffers(resolution);
    return { resolution, offers };
  }

  override get applyControl(): string | null {
    const resolution = orProblem(() => this.replay()).value;
    if (!resolution || resolution.pending) return null;
    return mayApplyAction(game.user, resolution) ? "d100.apply" : null;
  }

  override owed(): Owed[] {
    return owedFor(orProblem(() => this.replay()).value?.pending);
  }

  override cast(): CardCast {
    const target: ActorName = { actor: this.target, publicName: this.targetName };
    return {
      actors: [{ actor: this.actor, publicName: this.actorName }],
      targets: this.target && this.target !== this.actor ? [target] : [],
    };
  }

  #title(): string {
    const { actors, targets } = this.cast();
    return [...actors, ...targets].map(say).join(" → ");
  }

  #appliedLog(): LogEntry[] {
    return JSON.parse(this.report) as LogEntry[];
  }

  override digest(): CardDigest {
    const title = this.#title();
    if (!this.isApplied) return { stage: "waiting", title };
    if (this.grantsFlurry && flurryOffers(this.actor).length > 0)
      return { stage: "waiting", title };
    // Whoever presses Apply has read the preview. An action that applied itself has yet to be read.
    const stage = this.lastStep?.command === "d100.apply" ? "settled" : "lingering";
    return { stage, title, ...logOutcome(this.#appliedLog()) };
  }

  view(): ActionCardView {
    const heading = { title: this.#title(), subtitle: t(`BM.D100.Action.${this.action}`) };
    if (this.isApplied) {
      const entries = logViews(this.#appliedLog());
      if (this.cancelled) return { ...heading, entries };
      const offers = this.grantsFlurry ? flurryOffers(this.actor) : [];
      const lastChance = this.luck();
      const luck = lastChance ? luckViews(lastChance.resolution, lastChance.offers) : [];
      return { ...heading, entries, offers, luck, applied: this.action !== "test" };
    }
    const { value: resolution, problem } = orProblem(() => this.replay());
    if (!resolution) return { ...heading, problem };
    const view: ActionCardView = { ...heading, entries: logViews(resolution.entries) };
    if (this.cancelled) return view;
    view.luck = luckViews(resolution, luckOffers(resolution));
    view.adjustments = adjustmentsView(resolution);
    if (resolution.pending) view.pending = pendingView(resolution, resolution.pending);
    else view.apply = { allowed: mayApplyAction(game.user, resolution) };
    return view;
  }
}
