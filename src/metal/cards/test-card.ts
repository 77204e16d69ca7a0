import { signed, sum } from "../../platform/core/numbers";
import { plural, t } from "../../platform/foundry/i18n";
import { findModel } from "../../platform/models/lookup";
import { MetalActor } from "../models/metal-actor";
import { MAIN_TEST, testOf } from "../rolling/exchange";
import { CRITICAL_EXAL } from "../rules/exal";
import { resultOf } from "../rules/rolled-test";
import { hoursHeld, sequelScore } from "../rules/wounds";
import { askViews, type AskView } from "./ask-view";
import { ExchangeCard, shownTo } from "./exchange-card";
import { hitView, type HitView } from "./hit-view";
import { testView, type TestView } from "./test-view";

interface TestCardView {
  title: string;
  subtitle: string;
  /** The tests before the last, in a long stabilisation. */
  earlier: TestView[];
  test: TestView | null;
  asks: AskView[];
  hits: HitView[];
  applyAll: boolean;
  lines: string[];
}

/** A test and its consequence, a request for tests, or a power. */
export class TestCard extends ExchangeCard {
  get template(): string {
    return "metal/cards/test";
  }

  #powerLines(): string[] {
    const main = testOf(this, MAIN_TEST);
    const power = findModel(this.actor, MetalActor)?.powers.find(({ id }) => id === this.power);
    let exalDice = power?.kind === "permanent" ? 0 : 1;
    if (main && resultOf(main).critical) exalDice += CRITICAL_EXAL;

    const lines: string[] = [];
    if (power?.description) lines.push(power.description);
    if (exalDice > 0) lines.push(t("BM.Card.exalFed", { dice: plural("BM.Count.dice", exalDice) }));
    if (this.hits.some(({ bearer }) => bearer)) lines.push(t("BM.Card.burnt"));
    return lines;
  }

  #consequenceLines(): string[] {
    const main = testOf(this, MAIN_TEST);
    switch (main?.purpose) {
      case "stabilise": {
        const hours = sum(this.tests.map((test) => hoursHeld(resultOf(test))));
        return [t("BM.Card.stabilised", { hours })];
      }
      case "block":
        return [t("BM.Card.blocked", { dice: plural("BM.Count.dice", resultOf(main).qualities) })];
      case "sequel": {
        const score = sequelScore(resultOf(main));
        return [t(score ? "BM.Wound.sequelScore" : "BM.Wound.noSequel", { score })];
      }
      default:
        return [];
    }
  }

  #heading(): Pick<TestCardView, "title" | "subtitle"> {
    const [ask] = this.asks;
    if (ask) {
      const difficulty = ask.difficulty ? signed(ask.difficulty) : "";
      return {
        title: this.label || t("BM.Title.request"),
        subtitle: `${t(`BM.Skill.${ask.skill}`)} ${difficulty}`,
      };
    }
    const purpose = this.power ? "power" : (testOf(this, MAIN_TEST)?.purpose ?? "plain");
    const kind = purpose === "backwash" ? "plain" : purpose;
    return { title: this.name, subtitle: t(`BM.Title.${kind}`, { name: this.label }) };
  }

  view(): TestCardView {
    // Answers are shown with their asks.
    const tests = this.asks.length ? [] : this.tests.map((test) => testView(this, test));
    return {
      ...this.#heading(),
      earlier: tests.slice(0, -1),
      test: tests.at(-1) ?? null,
      asks: askViews(this),
      hits: shownTo(game.user, this.hits).map((hit) => hitView(this, hit)),
      applyAll: this.offersApplyAll,
      lines: this.power ? this.#powerLines() : this.#consequenceLines(),
    };
  }
}
