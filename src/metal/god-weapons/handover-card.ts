import { CardModel, type CardDigest } from "../../platform/cards/card-model";
import type { CardCast } from "../../platform/cards/faces";
import { nameIn, type NamedRow } from "../../platform/core/names";
import { t } from "../../platform/foundry/i18n";
import { choice, group, maybe, text, withFields } from "../../platform/models/fields";
import { findModel, owns } from "../../platform/models/lookup";
import { knowledgeOf } from "../../platform/secrecy/knowledge";
import { MetalActor } from "../actors/metal-actor";
import { bearerOf } from "./bearers";
import { GodWeaponModel } from "./model";

export const ANSWERS = ["agreed", "killed", "refused"] as const;
type Answer = (typeof ANSWERS)[number];

/** A god-weapon's change of hands. With no `taker`, it is put down. */
export interface Handover {
  weapon: GodWeaponModel;
  taker: MetalActor | null;
}

/** Whether it is the GM's to say, as a second god-weapon kills its bearer. */
export const isDeadly = ({ taker }: Pick<Handover, "taker">): boolean => taker?.isBearer ?? false;

/** Whether `user` speaks for the bearer whom the god-weapon would leave, if there is one. */
export function speaksForBearer(user: User, { weapon }: Handover): boolean {
  const giver = bearerOf(weapon);
  return !giver || owns(user, giver.parent);
}

interface HandoverView {
  title: string;
  subtitle: string;
  warning: string | null;
  status: string | null;
  answers: { id: Answer; label: string }[];
}

const party = maybe(group<NamedRow>({ actor: text(), name: text() }));

/** Asks the bearer's player or the GM to agree to a change of hands. */
export class HandoverCard extends withFields(CardModel, {
  weapon: text(),
  weaponName: text(),
  from: party,
  to: party,
  /** The names of the users who asked and answered. */
  askedBy: text(),
  answeredBy: text(),
  answer: choice<Answer | "">(["", ...ANSWERS]),
}) {
  get template(): string {
    return "metal/god-weapons/handover-card";
  }

  /** What the card asks for. Null once it is answered, or once the weapon or a party is no longer where it was. */
  get handover(): Handover | null {
    const weapon = findModel(this.weapon, GodWeaponModel);
    const taker = this.to && findModel(this.to.actor, MetalActor);
    if (this.answer || !weapon || (this.to && !taker) || taker?.borne(this.weapon)) return null;
    return bearerOf(weapon)?.uuid === this.from?.actor ? { weapon, taker } : null;
  }

  /** The answers that `user` may give now. */
  answersFor(user: User): Answer[] {
    const { handover } = this;
    if (!handover) return [];
    if (user.isGM)
      return isDeadly(handover) ? ["killed", "agreed", "refused"] : ["agreed", "refused"];
    if (isDeadly(handover) || !this.from || !speaksForBearer(user, handover)) return [];
    return ["agreed", "refused"];
  }

  participants(): string[] {
    return [this.weapon, ...[this.from, this.to].flatMap((each) => each?.actor ?? [])];
  }

  override get isLive(): boolean {
    return !this.answer;
  }

  override cast(): CardCast {
    return {
      actors: this.from ? [nameIn(this.from)] : [],
      targets: this.to ? [nameIn(this.to)] : [],
    };
  }

  get #title(): string {
    const { weaponName: weapon, from, to } = this;
    if (!to) return t("BM.Handover.leaves", { weapon, from: from ? nameIn(from) : "" });
    if (!from) return t("BM.Handover.goes", { weapon, to: nameIn(to) });
    return t("BM.Handover.passes", { weapon, from: nameIn(from), to: nameIn(to) });
  }

  get #status(): string {
    const { answer, answeredBy, handover } = this;
    if (answer)
      return t(`BM.Handover.${answer === "refused" ? answer : "agreed"}`, { user: answeredBy });
    if (!handover) return t("BM.Handover.lapsed");
    return t(isDeadly(handover) || !this.from ? "BM.Handover.waitsForGm" : "BM.Handover.waits");
  }

  override digest(): CardDigest {
    return {
      stage: this.handover ? "waiting" : "lingering",
      title: this.#title,
      outcome: this.#status,
    };
  }

  view(): HandoverView {
    const { handover, to } = this;
    const answers = this.answersFor(game.user);
    const kills = handover !== null && isDeadly(handover);
    const name = to ? nameIn(to) : "";
    const labelOf = (id: Answer): string =>
      t(`BM.Handover.Answer.${kills && id === "agreed" ? "spared" : id}`, { name });
    return {
      title: this.#title,
      subtitle: t("BM.Handover.askedBy", { user: this.askedBy }),
      warning:
        kills && to && knowledgeOf(nameIn(to)).traits ? t("BM.Handover.kills", { name }) : null,
      status: answers.length > 0 ? null : this.#status,
      answers: answers.map((id) => ({ id, label: labelOf(id) })),
    };
  }
}
