import { say, t } from "../../platform/foundry/i18n";
import { ownsUuid } from "../../platform/models/lookup";
import type { LuckOffer } from "../rules/engine/luck";
import type { Resolution } from "../rules/engine/resolution";
import { luckLeft } from "../rules/fighter/fighter";

/** What one of the viewer's fighters can spend a luck point on. */
export interface LuckView {
  actor: string;
  heading: string;
  uses: { kind: string; subject: string; label: string }[];
}

export function luckViews(resolution: Resolution, offers: LuckOffer[]): LuckView[] {
  const actors = [...new Set(offers.map(({ actor }) => actor))];
  return actors
    .filter((actor) => ownsUuid(game.user, actor))
    .map((actor) => {
      const fighter = resolution.fighter(actor);
      return {
        actor,
        heading: t("BM.D100.Luck.left", { name: fighter.name, left: luckLeft(fighter) }),
        uses: offers
          .filter((offer) => offer.actor === actor)
          .map(({ kind, subject, label }) => ({ kind, subject, label: say(label) })),
      };
    });
}
