import { t } from "../../platform/foundry/i18n";
import { MAIN } from "./card-data";
import { hitView } from "./hit-view";
import { shownTo, testOf } from "./play";
import { PlayCard } from "./play-card";
import { testView } from "./test-view";

/** One whole exchange, or damage dealt with no roll. */
export class AttackCard extends PlayCard {
  get template(): string {
    return "metal/cards/attack";
  }

  view(): object {
    const attack = testOf(this, MAIN);
    const hits = shownTo(game.user, this.hits);
    const targets = hits.map(({ name }) => name).join(", ");
    const bare = !attack ? "BM.Title.damage" : this.social ? "BM.Arm.social" : "BM.Arm.unarmed";
    return {
      title: attack ? `${this.name} → ${targets}` : targets,
      subtitle: this.label || t(bare),
      attack: attack && testView(this, attack),
      hits: hits.map((hit) => hitView(this, hit)),
      several: hits.length > 1,
      applyAll: this.offersApplyAll,
    };
  }
}
