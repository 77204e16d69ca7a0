import * as v from "valibot";
import type { Data } from "../../platform/core/data";
import { refuse } from "../../platform/core/refusal";
import { template } from "../../platform/core/system";
import { orProblem, say, sayText, t } from "../../platform/foundry/i18n";
import { nameOf } from "../../platform/secrecy/knowledge";
import { defineControl } from "../../platform/ui/controls";
import { LiveForm } from "../../platform/ui/live-form";
import { experienceLeft, MAX_RANK, raiseCost } from "../rules/experience";
import { rankCosts } from "../settings";
import { raiseScore } from "./commands";
import { requireLearner, type Score } from "./model";

interface RaiseView {
  left: number;
  /** By a value that names the score and the rank to reach. */
  options: Record<string, string>;
  typed: Data;
}

const labelOf = ({ name }: Score): string => sayText(name);
const choiceOf = ({ id, rank }: Score): string => `${id} ${rank + 1}`;
const costOf = (score: Score): number => raiseCost(score, rankCosts.get().ranks);

/** Spends experience on the next rank of a score. Only the GM may change the cost. */
class RaiseWindow extends LiveForm {
  static override DEFAULT_OPTIONS = { classes: ["bm-raise"], position: { width: 400 } };
  static override PARTS = { form: { template: template("metal/experience/raise-window") } };

  readonly #name: string;

  constructor(private readonly actor: string) {
    super({});
    this.#name = say(nameOf(requireLearner(actor).parent));
    if (this.#scores().length === 0) refuse("nothingToRaise", { name: this.#name });
  }

  override get title(): string {
    return `${this.#name} · ${t("BM.Experience.raise")}`;
  }

  #scores(): Score[] {
    return requireLearner(this.actor)
      .raisableScores.filter(({ rank }) => rank < MAX_RANK)
      .sort((a, b) => labelOf(a).localeCompare(labelOf(b), game.i18n.lang));
  }

  /** The score that is picked, or the first in the list until one is. */
  #chosen(): Score {
    const scores = this.#scores();
    const { choice } = this.typed;
    const score = choice ? scores.find((each) => choiceOf(each) === choice) : scores[0];
    return score ?? refuse("scoreGone");
  }

  protected override onFieldChanged(name: string): void {
    if (name === "choice") delete this.typed.cost;
  }

  #view(): RaiseView {
    const options = this.#scores().map((score) => {
      const step = { score: labelOf(score), from: score.rank, to: score.rank + 1 };
      return [
        choiceOf(score),
        t("BM.Experience.option", { ...step, cost: costOf(score) }),
      ] as const;
    });
    return {
      left: experienceLeft(requireLearner(this.actor)),
      options: Object.fromEntries(options),
      typed: { cost: costOf(this.#chosen()), ...this.typed },
    };
  }

  protected view(): RaiseView | { problem: string } {
    // The score may have moved, or the actor gone, since the window opened.
    const drawn = orProblem(() => this.#view());
    return drawn.problem === undefined ? drawn.value : { problem: drawn.problem };
  }

  protected send(): Promise<string | null> {
    const score = this.#chosen();
    const { cost: typedCost } = this.typed;
    const cost = typeof typedCost === "string" ? typedCost : costOf(score);
    return raiseScore({ actor: this.actor, score: score.id, rank: score.rank + 1, cost });
  }
}

export const openRaise = defineControl("metal.openRaise", { actor: v.string() }, ({ actor }) =>
  new RaiseWindow(actor).show(),
);
