import type { CardDigest } from "../../platform/cards/card-model";
import type { Drama } from "../../platform/cards/drama";
import type { CardCast } from "../../platform/cards/faces";
import type { Deed } from "../../platform/chronicle/rules/deeds";
import { nameIn } from "../../platform/core/names";
import { sum } from "../../platform/core/numbers";
import { phrase } from "../../platform/core/refusal";
import { plural, say, t } from "../../platform/foundry/i18n";
import { boolean, group, list, maybe, text, whole, withFields } from "../../platform/models/fields";
import { knowledgeOf } from "../../platform/secrecy/knowledge";
import { hitView, type HitView } from "../attacks/hit-view";
import { askViews, type AskView } from "../rolls/ask-view";
import { pendingOutcome, stageOf } from "../rolls/digest";
import { ExchangeCard, shownTo } from "../rolls/exchange-card";
import type { Explained, SelectOptions } from "../rolls/labels";
import { dieView, type DieView } from "../rolls/test-view";
import { EXAL_THRESHOLD } from "../rules/exal";
import {
  effectOf,
  FLUID_EFFECTS,
  FLUID_RULES,
  isLasting,
  type FluidEffect,
  type FluidRule,
} from "../rules/fluid";
import { hasAppliedHit, type Hit } from "../rules/rolling/exchange";
import { isEven } from "../rules/test";
import { gaugeView, type GaugeView } from "./gauge";

interface FluidCardView {
  dice: DieView[];
  total: Explained;
  qualities: Explained | null;
  title: string;
  subtitle: string;
  text: string | null;
  notes: string[];
  gauge: GaugeView;
  assumed: string | null;
  centre: string;
  centres: SelectOptions | null;
  groups: { label: string; hits: HitView[] }[];
  /** Whether the viewer can tick all the victims at once, or none. */
  ticksAll: boolean;
  applyAll: boolean;
  asks: AskView[];
  breach: { born: FluidCard["born"] } | null;
}

/** The test of the exal at the end of a passe, and its effect. */
export class FluidCard extends withFields(ExchangeCard, {
  faces: list(whole(1, 1, 6)),
  effect: maybe(whole(0, 0, FLUID_EFFECTS.length - 1)),
  /** The exal's dice before the passe ended, and after the test. */
  from: whole(),
  to: whole(),
  /** Whether the exal doubled at this test, and whether the scene was under effet Pôle. */
  doubled: boolean(),
  pole: boolean(),
  /** The actor from whom distances are measured. */
  centre: text(),
  /** What had to be assumed about the scene, as a key under `BM.Assumed`, and the scene's units. */
  assumed: text(),
  units: text(),
  /** What the GM has made of a Brèche. */
  born: list(group({ id: text(), uuid: text(), name: text() })),
}) {
  get template(): string {
    return "metal/exal/fluid-card";
  }

  get effectName(): FluidEffect | null {
    return this.effect === null ? null : effectOf(this.effect);
  }

  /** What the card's fluid effect does: nothing, if the exal has stayed calm. */
  get rule(): FluidRule {
    return this.effectName ? FLUID_RULES[this.effectName] : {};
  }

  /** The actors that the GM may measure from instead, until a hit is applied. */
  #centreOptions(): SelectOptions | null {
    const measured =
      Boolean(this.rule.harm?.radius) && this.hits.some(({ distance }) => distance !== null);
    const hasCentre = measured || this.assumed === "noCentre";
    if (!game.user.isGM || !hasCentre || hasAppliedHit(this)) return null;
    const victims = Object.fromEntries(this.hits.map((hit) => [hit.actor, say(nameIn(hit))]));
    return this.centre ? victims : { "": "—", ...victims };
  }

  /** The hits under their headings. The GM sees everyone near; players see who is struck, but not which strangers are bearers. */
  #groups(): FluidCardView["groups"] {
    const shown = this.hits.filter(({ spared, secret }) => game.user.isGM || !(spared || secret));
    const known = shown.filter((hit) => knowledgeOf(nameIn(hit)).traits);
    const strangers = shown.filter((hit) => hit.applied && !known.includes(hit));
    const groups = [
      { label: t("BM.Fluid.bearers"), hits: known.filter(({ bearer }) => bearer) },
      { label: t("BM.Fluid.others"), hits: known.filter(({ bearer }) => !bearer) },
      { label: t("BM.Secret.alsoStruck"), hits: strangers },
    ];
    // Distances would point to the centre, which is a bearer.
    const showsDistances = knowledgeOf({ actor: this.centre, publicName: "" }).traits;
    const viewOf = (hit: Hit): HitView => ({
      ...hitView(this, hit),
      ...(!showsDistances && { distance: null }),
    });
    return groups
      .filter(({ hits }) => hits.length > 0)
      .map(({ label, hits }) => ({ label, hits: hits.map(viewOf) }));
  }

  #title(): string {
    return t(this.effectName ? `BM.Effect.${this.effectName}.name` : "BM.Fluid.calm");
  }

  /** What else happened at this test, that its effect's text does not tell. */
  #notes(): string[] {
    const { effectName: effect } = this;
    const notes: string[] = [];
    if (this.doubled && !this.rule.doublesExal) notes.push(t("BM.Fluid.doubled"));
    if (effect && isLasting(effect))
      notes.push(t(this.pole ? "BM.Fluid.fleeting" : "BM.Fluid.lasts"));
    return notes;
  }

  /** The exal has no face, and its victims may be secret. */
  override cast(): CardCast {
    return { actors: [], targets: [] };
  }

  override drama(): Drama {
    return {
      kind: "fluid",
      material: "iron",
      faces: [],
      weight: this.effectName ? "solemn" : "faint",
    };
  }

  override deeds(): Deed[] {
    if (!this.effectName) return [];
    const effect = phrase(`BM.Effect.${this.effectName}.name`);
    return [{ topic: "fluid", phrase: phrase("BM.Chronicle.fluid", { effect }) }, ...super.deeds()];
  }

  override digest(): CardDigest {
    const { from, to } = this;
    // With nothing to measure from, the GM has yet to say who is struck.
    const lacksVictims =
      ["noCentre", "centreOffMap", "noTokens"].includes(this.assumed) && !hasAppliedHit(this);
    return {
      stage: lacksVictims && game.user.isGM ? "waiting" : stageOf(this),
      title: this.#title(),
      outcome:
        pendingOutcome(this, shownTo(game.user, this.hits)) ?? t("BM.Fluid.exal", { from, to }),
    };
  }

  view(): FluidCardView {
    const { effectName: effect, faces } = this;
    const { isGM } = game.user;
    const total = sum(faces);
    return {
      dice: faces.map((face) => dieView(face)),
      total: { value: `${total} ${effect ? "≥" : "<"} ${EXAL_THRESHOLD}`, why: faces.join(" + ") },
      qualities: effect && {
        value: plural("BM.Count.qualities", faces.filter(isEven).length),
        why: t("BM.Why.exalQualities"),
      },
      title: this.#title(),
      subtitle: t("BM.Fluid.exal", { from: this.from, to: this.to }),
      text: effect && t(`BM.Effect.${effect}.text`),
      notes: this.#notes(),
      gauge: gaugeView(this.to, this.from),
      assumed: isGM && this.assumed ? t(`BM.Assumed.${this.assumed}`, { units: this.units }) : null,
      centre: this.centre,
      centres: this.#centreOptions(),
      groups: this.#groups(),
      ticksAll: isGM && this.hits.filter(({ applied }) => !applied).length > 1,
      applyAll: this.applyControl() !== null,
      asks: askViews(this),
      breach: isGM && this.rule.incarnates ? { born: this.born } : null,
    };
  }
}
