import { t } from "../../platform/foundry/i18n";
import { MAIN_TEST, testOf } from "../rolling/exchange";
import { ExchangeCard, shownTo } from "./exchange-card";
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
    const targets = hits.map(({ name }) => name).join(", ");
    const arm = this.social ? "BM.Arm.social" : "BM.Arm.unarmed";
    return {
      title: attack ? `${this.name} → ${targets}` : targets,
      subtitle: this.label || t(attack ? arm : "BM.Title.damage"),
      attack: attack ? testView(this, attack) : null,
      hits: hits.map((hit) => hitView(this, hit)),
      several: hits.length > 1,
      applyAll: this.offersApplyAll,
    };
  }
}
