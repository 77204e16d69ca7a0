import { bandName } from "../../platform/core/bands";
import { nameIn, type NamedRow } from "../../platform/core/secrecy";
import { say, t } from "../../platform/foundry/i18n";
import { victimViews, type VictimView } from "./band-victim-view";
import { ExchangeCard, labelOf } from "./exchange-card";

interface BandCardView {
  title: string;
  subtitle: string;
  victims: VictimView[];
  applyAll: boolean;
}

/** All the attacks of a band's turn: a line for each target, which unfolds to its blows. */
export class BandCard extends ExchangeCard {
  get template(): string {
    return "metal/cards/band";
  }

  get #members(): NamedRow[] {
    const leaders = this.tests.filter(({ purpose }) => purpose === "attack");
    return [...leaders, ...this.strikes.flatMap(({ helpers }) => helpers)];
  }

  view(): BandCardView {
    const victims = victimViews(this);
    const band = bandName(this.#members.map((member) => say(nameIn(member))));
    const targets = victims.map(({ name }) => name).join(", ") || t("BM.Secret.someone");
    const arm = this.label ? labelOf(this) : t(this.social ? "BM.Arm.social" : "BM.Arm.unarmed");
    const together = this.strikes.some(({ helpers }) => helpers.length > 0);
    const manner = t(together ? "BM.Band.together" : "BM.Band.each");
    return {
      title: `${band} → ${targets}`,
      subtitle: [arm, manner].filter(Boolean).join(" · "),
      victims,
      applyAll: victims.filter(({ canApply }) => canApply).length > 1,
    };
  }
}
