import type { Data } from "../../platform/core/data";
import type { NamedRow } from "../../platform/core/names";
import { refuse } from "../../platform/core/refusal";
import { ActorModel, type ApiCall } from "../../platform/models/base";
import {
  boolean,
  choice,
  group,
  html,
  keyed,
  list,
  maybe,
  number,
  text,
  whole,
  withFields,
} from "../../platform/models/fields";
import { findModel, itemsOf, modelsIn } from "../../platform/models/lookup";
import { ANY_PLAYER, knowledgeOf } from "../../platform/secrecy/knowledge";
import { AspectModel, giftFields, weaponFields } from "../actors/items";
import { desireRows, scoredAspects, scoredList } from "../actors/scored-list";
import { aspectScores, experienceFields, itemScore, type Score } from "../experience/model";
import { legacyWeaponFields } from "../migrations/legacy-fields";
import { earnedExperience } from "../rules/experience";
import { CATEGORY_COST, mightOf } from "../rules/god-weapon";
import type { Aspect } from "../rules/rolling/roller";
import { DESIRES } from "../rules/skills";
import { PowerModel, type UsePeriod } from "./powers/model";

/** How a tenure ended: the bearer died or was felled, passed the weapon on, put it down, or was deleted. */
const ENDINGS = ["died", "fell", "passed", "left", "vanished"] as const;
export type Ending = (typeof ENDINGS)[number];

/** One bearer's time with a god-weapon. */
export interface Tenure {
  id: string;
  /** Empty for a bearer of old, whom the table has written in. */
  actor: string;
  name: string;
  /** In world time. `from` is null if it is not known, and `to` while it lasts. */
  from: number | null;
  to: number | null;
  /** Empty while the tenure lasts, and if nobody recorded it. */
  ending: Ending | "";
  epitaph: string;
  note: string;
}

const tenure = group<Tenure>({
  id: text(),
  actor: text(),
  name: text(),
  from: maybe(number()),
  to: maybe(number()),
  ending: choice<Ending | "">(["", ...ENDINGS]),
  epitaph: text(),
  note: text(),
});

export const currentTenure = (bearers: readonly Tenure[]): Tenure | undefined =>
  bearers.findLast(({ actor, to }) => actor !== "" && to === null);

export const newTenure = (id: string, bearer: NamedRow, from: number | null): Tenure => ({
  id,
  ...bearer,
  from,
  to: null,
  ending: "",
  epitaph: "",
  note: "",
});

/** Ends the current tenure among a god-weapon's `bearers`, in place. */
export function endTenure(bearers: Tenure[], ending: Ending): void {
  const tenure = currentTenure(bearers);
  if (tenure) Object.assign(tenure, { to: game.time.worldTime, ending });
}

export const MAX_DESIRE_NOTES = 999;

const desireNotes = keyed(DESIRES, () => whole(0, 0, MAX_DESIRE_NOTES));

/** A god-weapon is a person of its own. What it does for a bearer is in `BorneWeapon`. */
export class GodWeaponModel extends withFields(ActorModel, {
  ...weaponFields,
  ...giftFields,
  /** Who plays the god-weapon: `bearer` for its bearer's players, `gm`, or a user's id. */
  player: text("bearer"),
  shape: text(),
  material: text(),
  major: boolean(),
  ...experienceFields,
  desires: keyed(DESIRES, () => whole(0, 0, 99)),
  /** How many times each désir was sated, and denied. No rule reads them. */
  sated: desireNotes,
  denied: desireNotes,
  motivations: scoredList,
  limitations: text(),
  description: text(),
  bearers: list(tenure),
  ...legacyWeaponFields,
  notes: html(),
}) {
  get uuid(): string {
    return this.parent.uuid;
  }

  /** The god-weapon's Puissance. */
  get might(): number {
    return mightOf(earnedExperience(this));
  }

  get raisableScores(): Score[] {
    const powers = this.powers.map(({ parent, rank, category }) =>
      itemScore(parent, "rank", rank, CATEGORY_COST[category]),
    );
    return [...aspectScores(this.parent), ...powers];
  }

  get aspects(): AspectModel[] {
    return itemsOf(this.parent, AspectModel);
  }

  /** The god-weapon's motivations and désirs that have a score, in the shape of aspects. */
  get drives(): Aspect[] {
    return scoredAspects({
      weaponMotivation: this.motivations,
      weaponDesire: desireRows(this.desires),
    });
  }

  get powers(): PowerModel[] {
    return itemsOf(this.parent, PowerModel);
  }

  /** The UUID of the god-weapon's current bearer, or empty. */
  get bearerUuid(): string {
    return currentTenure(this.bearers)?.actor ?? "";
  }

  override get partners(): Actor[] {
    const bearer = findModel(this.bearerUuid, ActorModel);
    return bearer ? [bearer.parent] : [];
  }

  /** Once it has been borne in this world, no file says who bears it. */
  override get keptOnImport(): Data {
    const { bearers } = this._source;
    return bearers.some(({ actor }) => actor) ? { bearers } : {};
  }

  /** Undo gives the weapon back to no bearer who has been deleted since. */
  checkUndo({ bearers }: this["_source"], exists: (uuid: string) => boolean): void {
    const tenure = currentTenure(bearers);
    if (tenure && !exists(tenure.actor)) endTenure(bearers, "vanished");
  }

  override requirePlaceFor({ type, name }: Item): void {
    if (!["aspect", "power"].includes(type)) refuse("notForGodWeapon", { name });
  }

  override get hasBody(): boolean {
    return false;
  }

  /** The chat names a god-weapon once it is in hands whose traits players know. */
  override get hasPublicName(): boolean {
    const bearers = this.bearers.flatMap(({ actor }) => findModel(actor, ActorModel) ?? []);
    return bearers.some(({ parent, hasBody }) => hasBody && knowledgeOf(parent, ANY_PLAYER).traits);
  }

  override get macro(): ApiCall | null {
    const actor = this.bearerUuid;
    return actor
      ? { call: "metal.attack", input: { weapon: this.parent.name, defaultActor: actor } }
      : null;
  }

  get statuses(): string[] {
    return [];
  }

  /** A god-weapon takes no turn: it acts only through a bearer. */
  get isOut(): boolean {
    return true;
  }

  statusUpdate(): null {
    return null;
  }

  defaults(): Data {
    return { "prototypeToken.actorLink": true };
  }
}

/** The powers, borne or not, that a new scene or a new day gives uses back to. */
export function spentPowers(period: UsePeriod): PowerModel[] {
  return modelsIn(game.actors, GodWeaponModel)
    .flatMap(({ powers }) => powers)
    .filter(({ spent, per }) => spent > 0 && (period === "day" || per === "scene"));
}
