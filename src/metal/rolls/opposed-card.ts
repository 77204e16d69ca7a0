import type { CardDigest } from "../../platform/cards/card-model";
import type { CardCast } from "../../platform/cards/faces";
import { nameIn } from "../../platform/core/names";
import { plural, t } from "../../platform/foundry/i18n";
import { hitView, type HitView } from "../attacks/hit-view";
import { stakesOf } from "../ordeals/cost-labels";
import { oppositionOutcome } from "../rules/rolling/asks";
import { exchangeAs } from "../rules/rolling/exchange-kinds";
import { askedName, askViews, type AskView } from "./ask-view";
import { stageOf } from "./digest";
import { ExchangeCard, hitsShown } from "./exchange-card";

export interface OpposedCardView {
  title: string;
  subtitle: string;
  asks: AskView[];
  verdict: string | null;
  stakes: string | null;
  /** What the loser pays. */
  hits: HitView[];
}

/** Two sides, each with its test, and who wins. The verdict follows every correction. */
export class OpposedCard extends ExchangeCard {
  get template(): string {
    return "metal/rolls/opposed-card";
  }

  #title(): string {
    const [first = "", second = ""] = this.asks.map(askedName);
    return t("BM.Opposed.versus", { first, second });
  }

  #verdict(): string | null {
    const outcome = oppositionOutcome(this);
    if (!outcome) return null;
    const winner = outcome.winner === null ? undefined : this.asks[outcome.winner];
    if (!winner) return t("BM.Opposed.tie");
    const name = askedName(winner);
    if (outcome.margin === 0) return t("BM.Opposed.wins", { name });
    return t("BM.Opposed.winsBy", { name, margin: plural("BM.Count.qualities", outcome.margin) });
  }

  /** The sides face each other. A god-weapon that struggles for the reins rolls in its bearer's name. */
  override cast(): CardCast {
    const sides = this.asks.map(nameIn);
    const stake = exchangeAs(this, "opposed")?.stake;
    const targets =
      stake?.kind === "reins" ? [{ actor: stake.weapon, publicName: "" }] : sides.slice(1);
    return { actors: sides.slice(0, 1), targets };
  }

  override digest(): CardDigest {
    const outcome = this.#verdict();
    return { stage: stageOf(this), title: this.#title(), ...(outcome && { outcome }) };
  }

  view(): OpposedCardView {
    return {
      title: this.#title(),
      subtitle: this.label || t("BM.Opposed.title"),
      asks: askViews(this),
      verdict: this.#verdict(),
      stakes: stakesOf(this),
      hits: hitsShown(this).map((hit) => hitView(this, hit)),
    };
  }
}
