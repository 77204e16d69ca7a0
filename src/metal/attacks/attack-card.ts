import type { CardDigest } from "../../platform/cards/card-model";
import { nameIn } from "../../platform/core/names";
import { say, t } from "../../platform/foundry/i18n";
import { wordingOf, type Wording } from "../debates/wording";
import { hitsOutcome, pendingOutcome, stageOf } from "../rolls/digest";
import { ExchangeCard, labelOf, shownTo } from "../rolls/exchange-card";
import { outcomeOf, testView, type TestView } from "../rolls/test-view";
import { resultOf } from "../rules/rolled-test";
import { exchangeAs, kindOf } from "../rules/rolling/exchange-kinds";
import { hitView, type HitView } from "./hit-view";

interface AttackCardView {
  title: string;
  subtitle: string;
  words: Wording;
  attack: TestView | null;
  hits: HitView[];
  several: boolean;
  applyAll: boolean;
}

/** An attack with its defences, or damage dealt with no roll. */
export class AttackCard extends ExchangeCard {
  get template(): string {
    return "metal/attacks/attack-card";
  }

  #heading(): Pick<AttackCardView, "title" | "subtitle"> {
    const isRolled = kindOf(this) === "attack";
    const names = shownTo(game.user, this.hits).map((hit) => say(nameIn(hit)));
    const targets = names.join(", ") || t("BM.Secret.someone");
    const { arm, direct } = wordingOf(this);
    const unrolled = this.hits.some(({ fixed }) => fixed) ? direct : "BM.Ordeal.title";
    const subtitle = this.label ? labelOf(this) : t(isRolled ? arm : unrolled);
    if (isRolled) return { title: `${say(nameIn(this))} → ${targets}`, subtitle };
    // The headline of a fall already names a lone target.
    const isNamedAbove = names.length === 1 && !this.cancelled && this.drama() !== null;
    return isNamedAbove ? { title: subtitle, subtitle: "" } : { title: targets, subtitle };
  }

  override digest(): CardDigest {
    const attack = exchangeAs(this, "attack")?.attack;
    const hits = shownTo(game.user, this.hits);
    const { title, subtitle } = this.#heading();
    // With no attacker to name, the line gives the reason.
    const reason = !attack && this.label && subtitle;
    const line = { stage: stageOf(this), title: reason ? `${title} · ${reason}` : title };
    const hasMissed =
      attack &&
      !resultOf(attack).success &&
      !hits.some(({ applied }) => applied) &&
      !pendingOutcome(this, hits);
    return {
      ...line,
      ...(hasMissed ? { outcome: t(`BM.Outcome.${outcomeOf(attack)}`) } : hitsOutcome(this, hits)),
    };
  }

  view(): AttackCardView {
    const attack = exchangeAs(this, "attack")?.attack;
    const hits = shownTo(game.user, this.hits);
    return {
      ...this.#heading(),
      words: wordingOf(this),
      attack: attack ? testView(this, attack) : null,
      hits: hits.map((hit) => hitView(this, hit)),
      several: hits.length > 1,
      applyAll: this.offersApplyAll,
    };
  }
}
