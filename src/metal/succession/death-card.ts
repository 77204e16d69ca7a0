import { CardModel, type CardDigest } from "../../platform/cards/card-model";
import { deathDrama, type Drama } from "../../platform/cards/drama";
import { dramaView, type CardCast, type DramaView } from "../../platform/cards/faces";
import { deathOf, type Deed } from "../../platform/chronicle/rules/deeds";
import { nameIn, type NamedRow } from "../../platform/core/names";
import { phrase } from "../../platform/core/refusal";
import type { Step } from "../../platform/engine/transactions/plan";
import { findDocument } from "../../platform/foundry/adapter";
import { plural, t } from "../../platform/foundry/i18n";
import {
  boolean,
  group,
  list,
  maybe,
  number,
  text,
  withFields,
} from "../../platform/models/fields";
import { findModel, ownsUuid } from "../../platform/models/lookup";
import { bearerDrama } from "../god-weapons/drama";
import { GodWeaponModel } from "../god-weapons/model";
import type { Cause } from "./cause";
import { takersView, type TakersView } from "./takers";

/** A god-weapon that its bearer has let fall. */
export interface FallenWeapon {
  /** The id of the tenure that has ended. */
  id: string;
  weapon: string;
  name: string;
  /** How many days the tenure lasted, if that is known. */
  days: number | null;
  /** Who took it up from this card. */
  taker: NamedRow | null;
  /** Whether the table has answered "nobody yet". */
  left: boolean;
}

interface DeathView {
  title: string;
  epitaph: string;
  mayWriteEpitaph: boolean;
  weapons: FallenWeaponView[];
  /** Whether a figurant who takes up the weapon becomes a character, unless the GM says otherwise. */
  promotes: boolean;
  mayUndoCause: boolean;
}

interface FallenWeaponView {
  id: string;
  /** Null once it no longer lies there. */
  heading: string | null;
  borne: string;
  status: string | null;
  /** Whoever has taken it up from this card. */
  heir: DramaView | null;
  takers: TakersView | null;
  left: boolean;
  mayLeave: boolean;
}

/** A death, or a villain's fall, and who takes up the god-weapons that it leaves. */
export class DeathCard extends withFields(CardModel, {
  actor: text(),
  name: text(),
  /** False for a villain who is only felled. */
  died: boolean(true),
  /** Whether the GM chose to post it, for a villain. */
  offered: boolean(),
  /** The ids of the players who have lost their bearer, and so play the next. */
  players: list(text()),
  epitaph: text(),
  cause: maybe(group<Cause>({ card: text(), step: text(), target: text() })),
  weapons: list(
    group<FallenWeapon>({
      id: text(),
      weapon: text(),
      name: text(),
      days: maybe(number()),
      taker: maybe(group<NamedRow>({ actor: text(), name: text() })),
      left: boolean(),
    }),
  ),
}) {
  get template(): string {
    return "metal/succession/death-card";
  }

  participants(): string[] {
    const others = this.weapons.flatMap(({ weapon, taker }) => [weapon, taker?.actor ?? ""]);
    return [this.actor, ...others.filter(Boolean)];
  }

  override get isLive(): boolean {
    return true;
  }

  override get isAftermath(): boolean {
    return !this.offered;
  }

  override cast(): CardCast {
    return { actors: [nameIn(this)], targets: [] };
  }

  /** The god-weapon of a row, while nobody has borne it since. */
  lying({ id, weapon: uuid }: FallenWeapon): GodWeaponModel | null {
    const weapon = findModel(uuid, GodWeaponModel);
    const last = weapon?.bearers.findLast(({ actor }) => actor !== "");
    return last?.id === id && !weapon?.bearerUuid ? weapon : null;
  }

  get isOpen(): boolean {
    return !this.cancelled && this.weapons.some((row) => this.lying(row));
  }

  /** Whether `user` played the dead or plays one of the weapons. */
  isBereaved(user: User): boolean {
    const uuids = [this.actor, ...this.weapons.map(({ weapon }) => weapon)];
    return uuids.some((uuid) => ownsUuid(user, uuid));
  }

  /** A death that another card caused is undone there, or the dead would be left holding the weapon. */
  override stepToUndo(user: User, target?: string): Step | null {
    const step = super.stepToUndo(user, target);
    return this.cause && step?.id === this.parent.id ? null : step;
  }

  override undoLabel(step: Step): string {
    const isTheDeath = step.id === this.parent.id && !this.offered;
    return isTheDeath ? t("BM.Death.undo") : super.undoLabel(step);
  }

  #lastStepOf(...commands: string[]): Step | undefined {
    return this.steps.findLast(({ command }) => commands.includes(command));
  }

  override deeds(): Deed[] {
    const { died, epitaph, weapons } = this;
    const name = nameIn(this);
    const end: Deed = died
      ? deathOf(name)
      : { topic: "story", phrase: phrase("BM.Death.falls", { name }) };
    const fates = weapons.map(({ name: weapon, taker }): Deed => {
      if (!taker) return { topic: "bearer", phrase: phrase("BM.Death.staysLying", { weapon }) };
      const step = this.#lastStepOf("metal.takeUp", "metal.raiseHeir");
      const told = phrase("BM.Death.takenUp", { name: nameIn(taker), weapon });
      return { topic: "bearer", phrase: told, step };
    });
    const words: Deed = {
      topic: "bearer",
      phrase: phrase("BM.Death.epitaphOf", { name, epitaph }),
      step: this.#lastStepOf("metal.epitaph"),
    };
    return [end, ...fates, ...(epitaph ? [words] : [])];
  }

  get #event(): string {
    return t(this.died ? "BM.Death.of" : "BM.Death.fallOf", { name: nameIn(this) });
  }

  override drama(): Drama {
    const name = nameIn(this);
    if (this.died) return { ...deathDrama(name), headline: "" };
    return { kind: "fall", material: "blood", faces: [name] };
  }

  #statusOf(row: FallenWeapon): string | null {
    const { name: weapon, taker, left } = row;
    if (taker) return t("BM.Death.takenUp", { name: nameIn(taker), weapon });
    if (!this.lying(row)) return t("BM.Death.gone", { weapon });
    return left ? t("BM.Death.waits", { weapon }) : null;
  }

  override digest(): CardDigest {
    const statuses = this.weapons.map((row) => this.#statusOf(row));
    const stage = statuses.includes(null) ? "waiting" : "lingering";
    return { stage, title: this.#event, outcome: statuses.join(" ") };
  }

  #weaponView(row: FallenWeapon): FallenWeaponView {
    const { id, name, days, left, taker } = row;
    const weapon = this.lying(row);
    const time = days ? plural("BM.Death.days", days) : t("BM.Death.toTheEnd");
    return {
      id,
      heading: weapon ? t("BM.Death.lies", { weapon: name }) : null,
      borne: t("BM.Death.borne", { name: nameIn(this), weapon: name, time }),
      status: this.#statusOf(row),
      heir: taker && !this.cancelled ? dramaView(bearerDrama(nameIn(taker))) : null,
      takers: weapon && takersView(weapon, this.actor),
      left,
      mayLeave: !left && this.isBereaved(game.user),
    };
  }

  view(): DeathView {
    const { cause, epitaph, weapons } = this;
    return {
      title: this.#event,
      epitaph,
      mayWriteEpitaph: !this.cancelled && this.isBereaved(game.user),
      weapons: weapons.map((row) => this.#weaponView(row)),
      promotes: this.players.length > 0 || !this.offered,
      mayUndoCause: game.user.isGM && cause !== null && findDocument(cause.card) !== null,
    };
  }
}
