import { sum } from "../../platform/core/numbers";
import { plural, t } from "../../platform/foundry/i18n";
import { group, list, maybe, text, whole, withFields } from "../../platform/models/fields";
import { EXAL_THRESHOLD, FLUID_EFFECTS, type FluidEffect } from "../rules/exal";
import { HARMS } from "../rules/fluid";
import { isEven } from "../rules/test";
import { hitView } from "./hit-view";
import { PlayCard } from "./play-card";
import { askViews } from "./test-card";
import { dieView } from "./test-view";

/** The test of the exal at the end of a passe, and its effect. */
export class FluidCard extends withFields(PlayCard, {
  faces: list(whole(1, 1, 6)),
  effect: maybe(whole(0, 0, 10)),
  /** The exal's dice before the passe ended, and after the test. */
  from: whole(),
  to: whole(),
  /** The actor from whom distances are measured. */
  centre: text(),
  /** What had to be assumed about the scene, as a key under `BM.Assumed`, and the scene's units. */
  assumed: text(),
  units: text(),
  /** What the GM has made of a Brèche. */
  born: list(group({ id: text(), uuid: text(), name: text() })),
}) {
  get template(): string {
    return "metal/cards/fluid";
  }

  get effectName(): FluidEffect | null {
    return FLUID_EFFECTS[this.effect ?? -1] ?? null;
  }

  view(): object {
    const { effectName: effect, faces } = this;
    const { isGM } = game.user;
    const total = sum(faces);
    const shown = this.hits.filter(({ spared, secret }) => isGM || !(spared || secret));
    const groups = [true, false].map((bearers) => ({
      label: t(bearers ? "BM.Fluid.bearers" : "BM.Fluid.others"),
      hits: shown.filter(({ bearer }) => bearer === bearers).map((hit) => hitView(this, hit)),
    }));
    const measured =
      effect !== null &&
      Boolean(HARMS[effect]?.radius) &&
      this.hits.some(({ distance }) => distance !== null);
    const movable =
      isGM &&
      (measured || this.assumed === "noCentre") &&
      !this.hits.some(({ applied }) => applied);
    return {
      dice: faces.map((face) => dieView(face)),
      total: { value: `${total} ${effect ? "≥" : "<"} ${EXAL_THRESHOLD}`, why: faces.join(" + ") },
      qualities: effect && {
        value: plural("BM.Count.qualities", faces.filter(isEven).length),
        why: t("BM.Why.exalQualities"),
      },
      title: t(effect ? `BM.Effect.${effect}.name` : "BM.Fluid.calm"),
      text: effect && t(`BM.Effect.${effect}.text`),
      from: this.from,
      to: this.to,
      assumed: isGM && this.assumed && t(`BM.Assumed.${this.assumed}`, { units: this.units }),
      centre: this.centre,
      centres:
        movable &&
        Object.fromEntries([
          ...(this.centre ? [] : [["", "—"]]),
          ...this.hits.map(({ actor, name }) => [actor, name]),
        ]),
      groups: groups.filter(({ hits }) => hits.length),
      applyAll: this.applyControl,
      asks: askViews(this),
      breach: isGM && effect === "breach" && { born: this.born },
    };
  }
}
