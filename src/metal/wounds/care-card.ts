import { statusViews } from "../../platform/actors/statuses";
import { CardModel, type CardDigest } from "../../platform/cards/card-model";
import { faceOf, type FaceView } from "../../platform/cards/faces";
import { FIGHT_END, type Deed } from "../../platform/chronicle/rules/deeds";
import { nameIn } from "../../platform/core/names";
import { say, t } from "../../platform/foundry/i18n";
import { boolean, group, list, text, withFields } from "../../platform/models/fields";
import { findModel } from "../../platform/models/lookup";
import { knowledgeOf } from "../../platform/secrecy/knowledge";
import { CharacterModel } from "../actors/character";
import { MetalActor } from "../actors/metal-actor";
import { deathsAmong } from "../chronicle/deaths";
import { actorsInSpoils, fallenField, spoilsView, type SpoilsView } from "../belongings/spoils";
import { shownTo } from "../rolls/exchange-card";
import { isMortal } from "../rules/wounds";
import { woundView, type WoundView } from "./wound-view";

interface PatientView {
  id: string;
  name: string;
  face: FaceView;
  statuses: ReturnType<typeof statusViews>;
  wounds: WoundView[];
  lapsed: boolean;
  /** Whether it is for want of any care that the hold has run out. */
  untended: boolean;
  /** Whether nothing is left of what put them on the card. */
  hasRecovered: boolean;
  secret: boolean;
}

interface CareCardView {
  title: string;
  patients: PatientView[];
  wounded: boolean;
  spoils: SpoilsView | null;
}

/** Whether a character has a mortal wound, even if the GM has woken them. */
const isInPeril = (model: MetalActor | null): boolean =>
  model instanceof CharacterModel && model.state !== "dead" && model.wounds.some(isMortal);

/** Whether nobody has stabilised any of an actor's mortal wounds, even for an hour. */
export const isUntended = (model: MetalActor | null): boolean =>
  model instanceof CharacterModel &&
  model.wounds.filter(isMortal).every(({ hours }) => hours === 0);

/** A patient of whom the viewer may know nothing, or whose sheet is gone, would be a bare name. */
const hasNews = ({ statuses, wounds, lapsed, hasRecovered }: PatientView): boolean =>
  statuses.length > 0 || wounds.length > 0 || lapsed || hasRecovered;

/** Wounds to care for: the summary of a conflict, a patient shown to healers, or a hold that has run out. */
export class CareCard extends withFields(CardModel, {
  heading: text(),
  fallen: fallenField,
  patients: list(
    group({
      id: text(),
      actor: text(),
      name: text(),
      wounds: list(text()),
      lapsed: boolean(),
      /** Whether players could not see the patient. */
      secret: boolean(),
      /** The patient's state when the card was posted, which outlives their sheet. */
      state: text(),
    }),
  ),
}) {
  get template(): string {
    return "metal/wounds/care-card";
  }

  participants(): string[] {
    return [...this.patients.map(({ actor }) => actor), ...actorsInSpoils(this.fallen)];
  }

  override get isLive(): boolean {
    return true;
  }

  override deeds(): Deed[] {
    return [...(this.heading === "ended" ? [FIGHT_END] : []), ...deathsAmong(this.patients, this)];
  }

  override digest(): CardDigest {
    const { title, patients } = this.view();
    const isWaiting = patients.some(
      ({ lapsed, wounds }) => lapsed || wounds.some(({ stabilise, sequel }) => stabilise || sequel),
    );
    return { stage: isWaiting ? "waiting" : "lingering", title };
  }

  view(): CareCardView {
    const patients = shownTo(game.user, this.patients).map((patient) => {
      const { id, actor, wounds, lapsed, state } = patient;
      const showsWounds = this.heading === "shown" || knowledgeOf(nameIn(patient)).traits;
      const model = findModel(actor, MetalActor);
      const listed =
        showsWounds && model instanceof CharacterModel
          ? model.wounds
              .filter((wound) => wounds.includes(wound.id))
              .map((wound) => woundView(model, wound))
          : [];
      const statuses = model?.statuses ?? (state && state !== "standing" ? [state] : []);
      const isUnhurt = listed.length === 0 && (showsWounds || wounds.length === 0);
      return {
        id,
        secret: patient.secret,
        name: say(nameIn(patient)),
        face: faceOf(nameIn(patient)),
        statuses: statusViews(statuses),
        hasRecovered: model !== null && isUnhurt && statuses.length === 0,
        wounds: listed,
        lapsed: lapsed && isInPeril(model),
        untended: isUntended(model),
      };
    });
    return {
      title: t(`BM.Care.${this.heading}`),
      patients: patients.filter(hasNews),
      spoils: spoilsView(this.fallen),
      wounded: patients.some(({ wounds }) => wounds.length),
    };
  }
}
