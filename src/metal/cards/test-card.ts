import { signed, sum } from "../../platform/core/numbers";
import { plural, t } from "../../platform/foundry/i18n";
import { findModel, ownsUuid } from "../../platform/models/lookup";
import { MetalActor } from "../models/metal-actor";
import { CRITICAL_EXAL } from "../rules/exal";
import { resultOf } from "../rules/rolled-test";
import { hoursHeld, sequelScore } from "../rules/wounds";
import { MAIN, type Play } from "./card-data";
import { hitView } from "./hit-view";
import { shownTo, testOf } from "./play";
import { PlayCard } from "./play-card";
import { testView } from "./test-view";

/** Each ask with its answer, for the `asks` partial. */
export function askViews(play: Play): object[] {
  return shownTo(game.user, play.asks).map((ask) => {
    const test = testOf(play, ask.id);
    const stopped = ask.purpose === "backwash" && (test ? !resultOf(test).success : ask.declined);
    return {
      ...ask,
      stopped,
      test: test && testView(play, test),
      canAnswer: !test && !ask.declined && ownsUuid(game.user, ask.actor),
    };
  });
}

/** A test and its consequence, a request for tests, or a power. */
export class TestCard extends PlayCard {
  get template(): string {
    return "metal/cards/test";
  }

  #consequences(): (string | false)[] {
    const main = testOf(this, MAIN);
    const result = main && resultOf(main);
    if (this.power) {
      const power = findModel(this.actor, MetalActor)?.powers.find(({ id }) => id === this.power);
      const dice = (power?.kind === "permanent" ? 0 : 1) + (result?.critical ? CRITICAL_EXAL : 0);
      const burnt = this.hits.some(({ bearer }) => bearer);
      return [
        power?.description ?? false,
        dice > 0 && t("BM.Card.exalFed", { dice: plural("BM.Count.dice", dice) }),
        burnt && t("BM.Card.burnt"),
      ];
    }
    if (main?.purpose === "stabilise")
      return [
        t("BM.Card.stabilised", {
          hours: sum(this.tests.map((test) => hoursHeld(resultOf(test)))),
        }),
      ];
    if (result && main.purpose === "block")
      return [t("BM.Card.blocked", { dice: plural("BM.Count.dice", result.qualities) })];
    const score = result && main.purpose === "sequel" ? sequelScore(result) : null;
    return [score !== null && t(score ? "BM.Wound.sequelScore" : "BM.Wound.noSequel", { score })];
  }

  view(): object {
    const [ask] = this.asks;
    const main = testOf(this, MAIN)?.purpose;
    const purpose = this.power ? "power" : main && main !== "backwash" ? main : "plain";
    const tests = ask ? [] : this.tests;
    const asked =
      ask && `${t(`BM.Skill.${ask.skill}`)} ${ask.difficulty ? signed(ask.difficulty) : ""}`;
    return {
      title: ask ? this.label || t("BM.Title.request") : this.name,
      subtitle: asked ?? t(`BM.Title.${purpose}`, { name: this.label }),
      earlier: tests.slice(0, -1).map((test) => testView(this, test)),
      test: tests.slice(-1).map((test) => testView(this, test))[0],
      asks: askViews(this),
      hits: shownTo(game.user, this.hits).map((hit) => hitView(this, hit)),
      applyAll: this.offersApplyAll,
      lines: this.#consequences().filter(Boolean),
    };
  }
}
