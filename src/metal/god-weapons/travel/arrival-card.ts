import * as v from "valibot";
import { defineCardCommand } from "../../../platform/cards/card-command";
import { CardModel, type CardDigest } from "../../../platform/cards/card-model";
import { parseJson } from "../../../platform/core/json";
import { refuse } from "../../../platform/core/refusal";
import { uuidOf } from "../../../platform/core/uuid";
import type { CommandDraft } from "../../../platform/engine/commands/command-draft";
import { dataOf } from "../../../platform/foundry/adapter";
import { t } from "../../../platform/foundry/i18n";
import { choice, text, withFields } from "../../../platform/models/fields";
import { findModel } from "../../../platform/models/lookup";
import { MetalActor } from "../../actors/metal-actor";
import { bearerOf } from "../bearers";
import { addBond } from "../bonds";
import { GodWeaponModel } from "../model";
import { areAlike, arrivalData, ownFieldsOf, parcelSchema, weaponIn } from "./parcel";

const ANSWERS = ["twin", "overwrite"] as const;
type Answer = (typeof ANSWERS)[number];

interface ArrivalView {
  title: string;
  status: string;
  /** The button that hands the world's god-weapon to the imported bearer. */
  give: { weapon: string; to: string; label: string } | null;
  answers: { id: Answer; label: string }[];
}

/** Tells the GM that an imported bearer's god-weapon was here already, or could not be put in their hands. */
export class ArrivalCard extends withFields(CardModel, {
  /** The UUIDs of the world's god-weapon, and of the actor that the import came with, if any. */
  weapon: text(),
  bearer: text(),
  /** The imported god-weapon, as JSON. Empty if the world's was made from it. */
  parcel: text(),
  answer: choice<Answer | "">(["", ...ANSWERS]),
}) {
  get template(): string {
    return "metal/god-weapons/arrival-card";
  }

  get living(): GodWeaponModel | null {
    return findModel(this.weapon, GodWeaponModel);
  }

  get carried(): GodWeaponModel | null {
    const parcel = parseJson(parcelSchema, this.parcel);
    return parcel ? weaponIn(parcel) : null;
  }

  /** The imported bearer, while it does not bear the world's god-weapon. */
  get claimant(): MetalActor | null {
    const bearer = findModel(this.bearer, MetalActor);
    return bearer && !bearer.borne(this.weapon) ? bearer : null;
  }

  get answers(): Answer[] {
    const { living, carried } = this;
    if (this.answer || !carried) return [];
    const isReunited = Boolean(findModel(this.bearer, MetalActor)?.borne(this.weapon));
    const differs = living !== null && !areAlike(living, carried);
    return ANSWERS.filter((answer) => (answer === "twin" ? !isReunited : differs));
  }

  participants(): string[] {
    return [this.weapon, this.bearer];
  }

  override get isLive(): boolean {
    return true;
  }

  /** What the card says is for the GM alone. */
  override get revealControl(): null {
    return null;
  }

  get #title(): string {
    const weapon = (this.living ?? this.carried)?.parent.name ?? t("TYPES.Actor.godWeapon");
    return t(this.parcel ? "BM.Arrival.livesHere" : "BM.Arrival.arrived", { weapon });
  }

  get #status(): string {
    const { answer, living, claimant } = this;
    if (answer) return t(`BM.Arrival.done.${answer}`);
    if (!living) return t("BM.Arrival.deleted");
    const holder = bearerOf(living);
    return [
      holder ? t("BM.Arrival.borneBy", { name: holder.name }) : t("BM.Arrival.unborne"),
      claimant &&
        t(claimant.isBearer ? "BM.Handover.kills" : "BM.Arrival.without", { name: claimant.name }),
      this.answers.includes("overwrite") && t("BM.Arrival.differs"),
    ]
      .filter(Boolean)
      .join(" ");
  }

  override digest(): CardDigest {
    return { stage: "lingering", title: this.#title };
  }

  view(): ArrivalView {
    const { claimant, weapon } = this;
    const mayGive = claimant && this.living && this.answer !== "twin";
    return {
      title: this.#title,
      status: this.#status,
      give: mayGive
        ? { weapon, to: claimant.uuid, label: t("BM.Arrival.give", { name: claimant.name }) }
        : null,
      answers: this.answers.map((id) => ({ id, label: t(`BM.Arrival.answer.${id}`) })),
    };
  }
}

/** Creates the imported god-weapon beside the world's, in the claimant's hands if those hold no other. */
function createTwin(draft: CommandDraft, carried: GodWeaponModel, bearer: MetalActor | null): void {
  const id = draft.newId();
  const tenure = bearer && !bearer.isBearer ? addBond(draft, bearer, uuidOf("Actor", id)) : null;
  draft.create("Actor", arrivalData(carried, tenure), undefined, id);
}

/** Gives the world's god-weapon the imported one's figures, aspects and powers. It keeps its bearers and its player. */
function overwrite(draft: CommandDraft, living: GodWeaponModel, carried: GodWeaponModel): void {
  const { parent } = living;
  draft.source(parent.uuid).name = carried.parent.name;
  Object.assign(draft.edit(living), ownFieldsOf(carried));
  for (const item of parent.items) if (!carried.parent.items.has(item.id ?? "")) draft.delete(item);
  for (const item of carried.parent.items) {
    const data = dataOf(item);
    const id = item.id ?? "";
    const own = parent.items.get(id);
    if (own) Object.assign(draft.source(own.uuid), { name: data.name, system: data.system });
    else draft.create("Item", data, parent, id);
  }
}

export const answerArrival = defineCardCommand(
  "metal.answerArrival",
  { by: "gm", on: ArrivalCard, input: { answer: v.picklist(ANSWERS) } },
  (draft, card, { answer }) => {
    const { carried, living, claimant } = card;
    if (!carried || !card.answers.includes(answer)) refuse("cardMovedOn");
    draft.edit(card).answer = answer;
    if (answer === "twin") createTwin(draft, carried, claimant);
    else overwrite(draft, living ?? refuse("documentGone"), carried);
  },
);
