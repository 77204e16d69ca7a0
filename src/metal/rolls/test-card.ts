import type { CardDigest } from "../../platform/cards/card-model";
import type { Drama } from "../../platform/cards/drama";
import type { CardCast } from "../../platform/cards/faces";
import { nameIn, type ActorName } from "../../platform/core/names";
import { sum } from "../../platform/core/numbers";
import { plural, say, t } from "../../platform/foundry/i18n";
import { hitView, type HitView } from "../attacks/hit-view";
import { powerDrama } from "../god-weapons/drama";
import { powerUseView, type PowerUseView } from "../god-weapons/powers/card-view";
import { stakesOf } from "../ordeals/cost-labels";
import { resultOf } from "../rules/rolled-test";
import { isUnanswered } from "../rules/rolling/asks";
import { MAIN_TEST, testOf } from "../rules/rolling/exchange";
import { exchangeAs, kindOf, readExchange } from "../rules/rolling/exchange-kinds";
import { purposeOf, targetOf } from "../rules/rolling/refs";
import { hoursHeld, sequelScore } from "../rules/wounds";
import { askViews, requestTotal, type AskView } from "./ask-view";
import { pendingOutcome, stageOf, testOutcome, type Verdict } from "./digest";
import { ExchangeCard, hitsShown, labelOf, shownTo } from "./exchange-card";
import { askedSkills, traitLabelFor } from "./labels";
import { testView, type TestView } from "./test-view";

interface TestCardView {
  title: string;
  subtitle: string;
  /** The tests before the last, in a long stabilisation. */
  earlier: TestView[];
  test: TestView | null;
  stakes: string | null;
  asks: AskView[];
  /** The total of a request. */
  verdict: string | null;
  hits: HitView[];
  applyAll: boolean;
  lines: string[];
  use: PowerUseView | null;
  /** Warns those who have yet to answer a secret request. */
  warnsOfSecret: boolean;
  withheld: boolean;
}

/** A test and its consequence, a request for tests, or a power. */
export class TestCard extends ExchangeCard {
  get template(): string {
    return "metal/rolls/test-card";
  }

  #consequenceLines(): string[] {
    const main = exchangeAs(this, "test")?.test;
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
    const read = readExchange(this);
    if (read.kind === "request")
      return { title: this.label || t("BM.Title.request"), subtitle: askedSkills(read.asks[0]) };
    const title = say(nameIn(this));
    if (read.kind === "power") {
      const name = labelOf(this);
      const isHeadline = !this.cancelled && this.drama()?.kind === "power";
      return { title, subtitle: name && !isHeadline ? t("BM.Title.power", { name }) : "" };
    }
    const purpose = read.kind === "test" ? read.test.purpose : "plain";
    return { title, subtitle: t(`BM.Title.${purpose}`, { name: this.#target() }) };
  }

  /** The patient or the opponent, whose public name the card keeps as its `label`. `actor` is empty if there is neither. */
  #target(): ActorName {
    const test = exchangeAs(this, "test")?.test;
    return { actor: test ? targetOf(purposeOf(test)) : "", publicName: this.label };
  }

  override cast(): CardCast {
    const target = this.#target();
    return target.actor ? { actors: [nameIn(this)], targets: [target] } : super.cast();
  }

  override drama(): Drama | null {
    const power = exchangeAs(this, "power");
    const name = power && labelOf(this);
    if (!name) return super.drama();
    const isResultShown = game.user.isGM || !this.secret;
    const hasFailed = isResultShown && power.test ? !resultOf(power.test).success : false;
    return super.drama() ?? powerDrama(nameIn(this), name, hasFailed);
  }

  #verdict(): Verdict {
    if (this.secret && !game.user.isGM) return {};
    const pending = pendingOutcome(this, hitsShown(this));
    if (pending) return { outcome: pending };
    // A folded power tells how it went for its bearer, not for those whom it asks.
    const asks = shownTo(game.user, exchangeAs(this, "request")?.asks ?? []);
    if (asks.length > 1) {
      const answers = asks.flatMap(({ id }) => testOf(this, id) ?? []);
      const passed = answers.filter((test) => resultOf(test).success).length;
      return { outcome: t("BM.Fold.passed", { passed, asked: asks.length }) };
    }
    const test = this.asks.length > 0 ? testOf(this, asks[0]?.id ?? MAIN_TEST) : this.tests.at(-1);
    return test ? testOutcome(test) : {};
  }

  override digest(): CardDigest {
    const { title, subtitle } = this.#heading();
    const main = exchangeAs(this, "test")?.test;
    const subject = main?.purpose === "plain" ? traitLabelFor(main) : subtitle.trim();
    return {
      stage: stageOf(this),
      title: [title, subject].filter(Boolean).join(" · "),
      ...this.#verdict(),
    };
  }

  view(): TestCardView {
    // Answers are shown with their asks.
    const own = this.tests.filter((test) => !this.asks.some(({ id }) => id === test.id));
    const tests = own.map((test) => testView(this, test));
    return {
      ...this.#heading(),
      earlier: tests.slice(0, -1),
      test: tests.at(-1) ?? null,
      stakes: stakesOf(this),
      asks: askViews(this),
      verdict: kindOf(this) === "request" ? requestTotal(this) : null,
      hits: hitsShown(this).map((hit) => hitView(this, hit)),
      applyAll: this.offersApplyAll,
      lines: this.#consequenceLines(),
      use: powerUseView(this),
      warnsOfSecret: this.secret && this.asks.some((ask) => isUnanswered(this, ask)),
      withheld: this.withheld,
    };
  }
}
