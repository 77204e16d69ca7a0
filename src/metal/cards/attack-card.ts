import { nameIn } from "../../platform/core/secrecy";
import { say, t } from "../../platform/foundry/i18n";
import { MAIN_TEST, testOf } from "../rolling/exchange";
import { ExchangeCard, labelOf, shownTo } from "./exchange-card";
import { hitView, type HitView } from "./hit-view";
import { testView, type TestView } from "./test-view";

interface AttackCardView {
  title: string;
  subtitle: string;
  attack: TestView | null;
  hits: HitView[];
  several: boolean;
  applyAll: boolean;
}

/** An attack with its defences, or damage dealt with no roll. */
export class AttackCard extends ExchangeCard {
  get template(): string {
    return "metal/cards/attack";
  }

  view(): AttackCardView {
    const attack = testOf(this, MAIN_TEST);
    const hits = shownTo(game.user, this.hits);
    const targets = hits.map((hit) => say(nameIn(hit))).join(", ") || t("BM.Secret.someone");
    const arm = this.social ? "BM.Arm.social" : "BM.Arm.unarmed";
    const subtitle = this.label ? labelOf(this) : t(attack ? arm : "BM.Title.damage");
    return {
      title: attack ? `${say(nameIn(this))} → ${targets}` : targets,
      subtitle,
      attack: attack ? testView(this, attack) : null,
      hits: hits.map((hit) => hitView(this, hit)),
      several: hits.length > 1,
      applyAll: this.offersApplyAll,
    };
  }
}
