import { CardModel } from "../../platform/cards/card-model";
import { orProblem, t } from "../../platform/foundry/i18n";
import { attackerApplies } from "../../platform/foundry/settings";
import { choice, group, list, text, whole, withFields } from "../../platform/models/fields";
import { ownsUuid } from "../../platform/models/lookup";
import { replay } from "../rules/actions";
import type { Line, Test } from "../rules/play";
import { GRADES } from "../rules/rolls";
import type { Run } from "../rules/run";
import { flurryViews } from "./effect-views";
import { lineView, needView, tweakViews } from "./play-views";
import { worldOf } from "./world";

const test = group<Test>({
  id: text(),
  actor: text(),
  roll: whole(1, 1, 100),
  skill: text(),
  style: text(),
  base: whole(),
  grade: choice(GRADES),
  causes: list(text()),
});

/** Those whom a play harms apply it, as does the GM; a setting admits the one who acts. */
export function mayApply(user: User, { harmed, play }: Run): boolean {
  return (
    [...harmed].every((uuid) => ownsUuid(user, uuid)) ||
    (attackerApplies.get() && ownsUuid(user, play.actor))
  );
}

/** One whole action: an exchange, a follow-up or a plain test. */
export class PlayCard extends withFields(CardModel, {
  action: text(),
  actor: text(),
  target: text(),
  ref: text(),
  grade: choice(GRADES, "standard"),
  turn: text(),
  tests: list(test),
  dice: list(group({ id: text(), faces: list(whole()) })),
  answers: list(group({ id: text(), value: text() })),
  /** The names of the actor and its target. */
  title: text(),
  /** The UUIDs of all whom it has changed. */
  involved: list(text()),
  /** Its lines as JSON, once it is applied: the fighters have changed, so it can no longer be replayed. */
  report: text(),
}) {
  get template(): string {
    return "d100/play";
  }

  participants(): string[] {
    return [this.actor, this.target, ...this.involved];
  }

  override get isLive(): boolean {
    return !this.report || this.answers.some(({ value }) => value === "flurry");
  }

  /** Where it stands, with the fighters as they are now. Refuses if one of them, or a weapon, is gone. */
  replay(): Run {
    return replay(this._source, worldOf(this.parent.id ?? "", this.actor));
  }

  override get applyControl(): string | null {
    const run = this.report ? null : orProblem(() => this.replay()).value;
    return run && !run.need && mayApply(game.user, run) ? "d100.apply" : null;
  }

  view(): object {
    const heading = { title: this.title, subtitle: t(`BM.D100.Action.${this.action}`) };
    if (this.report) {
      const lines: Line[] = JSON.parse(this.report);
      const offers = this.isLive && !this.cancelled && flurryViews(this.actor);
      return {
        ...heading,
        lines: lines.map(lineView),
        applied: this.action !== "test" && !this.cancelled,
        offers,
      };
    }
    const { value: run, problem } = orProblem(() => this.replay());
    if (!run) return { ...heading, problem };
    const lines = run.lines.map(lineView);
    if (this.cancelled) return { ...heading, lines };
    const apply = !run.need && { allowed: mayApply(game.user, run) };
    return {
      ...heading,
      lines,
      apply,
      need: run.need && needView(run, run.need),
      tweaks: tweakViews(run),
    };
  }
}
