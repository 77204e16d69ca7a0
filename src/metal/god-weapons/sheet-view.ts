import { nameIn } from "../../platform/core/names";
import { signed } from "../../platform/core/numbers";
import { plural, say, t } from "../../platform/foundry/i18n";
import { owns } from "../../platform/models/lookup";
import { knowledgeOf } from "../../platform/secrecy/knowledge";
import { sayDayInText } from "../../platform/time/calendar";
import type { MetalActor } from "../actors/metal-actor";
import { itemRow, type ItemRow } from "../actors/gear-view";
import { inflictsView, type InflictsView } from "../conditions/view";
import { experienceView, type ExperienceView } from "../experience/view";
import { skillOptions, type Explained, type SelectOptions } from "../rolls/labels";
import { MIGHT_STEPS } from "../rules/god-weapon";
import { DESIRES } from "../rules/skills";
import { bearerOf } from "./bearers";
import { currentTenure, type GodWeaponModel, type Tenure } from "./model";
import { byScore, dragDataOf, powerFacts, reinsView, usesLabel, type ReinsView } from "./pair-view";
import { augmentationLabel } from "./powers/card-view";
import type { PowerModel } from "./powers/model";

interface PowerEntry extends ItemRow {
  grade: string;
  facts: string;
  uses: string | null;
  description: string;
  prerequisite: string;
  augmentations: string;
  active: boolean;
  /** The id under which its bearer triggers it; empty with no bearer. */
  ref: string;
}

/** What the god-weapon's player may have its bearer do. */
interface ActingView {
  bearer: string;
  title: string;
  arms: { id: string; name: string }[];
}

interface TenureRow extends Pick<Tenure, "id" | "name" | "epitaph" | "note"> {
  dates: string;
  isWrittenIn: boolean;
  isCurrent: boolean;
}

export interface GiftsView {
  skills: SelectOptions;
  /** The skills to which a god-weapon may add dice. */
  gifts: { id: string; label: string; on: boolean }[];
  giftList: string;
}

export interface GodWeaponView extends GiftsView {
  drag: string;
  nature: string;
  might: Explained;
  experience: ExperienceView;
  playedBy: string;
  players: SelectOptions;
  /** Null with no bearer. */
  reins: ReinsView | null;
  /** Null unless `game.user` acts for its bearer. */
  acting: ActingView | null;
  bonuses: string[];
  inflicts: InflictsView;
  desires: { id: string; name: string; value: number; sated: number; denied: number }[];
  motivations: GodWeaponModel["motivations"];
  aspects: (ItemRow & { score: number; blood: number; flaw: boolean })[];
  powers: PowerEntry[];
  tenures: TenureRow[];
}

function datesOf({ from, to }: Tenure, isCurrent: boolean): string {
  if (from !== null && to !== null)
    return t("BM.Tenure.between", { from: sayDayInText(from), to: sayDayInText(to) });
  if (from !== null)
    return t(isCurrent ? "BM.Tenure.since" : "BM.Tenure.from", { from: sayDayInText(from) });
  if (to !== null) return t("BM.Tenure.until", { to: sayDayInText(to) });
  return isCurrent ? t("BM.Tenure.current") : "";
}

/** A god-weapon's bearers, the latest first, then the bearers of old whom the table has written in. */
function tenureRows(weapon: GodWeaponModel, isBorne: boolean): TenureRow[] {
  const current = isBorne ? currentTenure(weapon.bearers) : undefined;
  const played = weapon.bearers.filter(({ actor }) => actor).reverse();
  return [...played, ...weapon.bearers.filter(({ actor }) => !actor)].map((tenure) => ({
    id: tenure.id,
    name: tenure.actor ? say(nameIn(tenure)) : tenure.name,
    note: tenure.note,
    epitaph: tenure.epitaph,
    dates: [
      datesOf(tenure, tenure === current),
      tenure.ending && t(`BM.TenureEnding.${tenure.ending}`),
    ]
      .filter(Boolean)
      .join(" · "),
    isWrittenIn: !tenure.actor,
    isCurrent: tenure === current,
  }));
}

function powerEntry(power: PowerModel, bearer: MetalActor | null): PowerEntry {
  const { category, rank, description, prerequisite } = power;
  const augmentations = power.augmentations.map((each) =>
    t("BM.Power.priced", {
      label: augmentationLabel(each),
      cost: plural("BM.Count.qualities", each.cost),
    }),
  );
  const borne = bearer?.powers.find(({ item }) => item === power);
  return {
    ...itemRow(power),
    grade: t("BM.Power.grade", { category: t(`BM.PowerCategory.${category}`), rank }),
    facts: powerFacts(power),
    uses: usesLabel(power),
    description,
    prerequisite,
    augmentations: augmentations.join(" · "),
    active: borne?.active ?? false,
    ref: borne?.id ?? "",
  };
}

function actingView(bearer: MetalActor): ActingView {
  const weapons = bearer.roller.weapons
    .filter(({ dropped }) => !dropped)
    .map(({ uuid, name }) => ({ id: uuid, name }));
  const bare = ["unarmed", "social"].map((id) => ({ id, name: t(`BM.Arm.${id}`) }));
  return {
    bearer: bearer.uuid,
    title: t("BM.Reins.actFor", { name: bearer.name }),
    arms: [...weapons, ...bare],
  };
}

export function giftsView(weapon: GodWeaponModel): GiftsView {
  const skills = skillOptions();
  const gifted: readonly string[] = weapon.skills;
  return {
    skills,
    gifts: Object.entries(skills).map(([id, label]) => ({ id, label, on: gifted.includes(id) })),
    giftList: gifted.map((id) => skills[id]).join(", "),
  };
}

export function bonusLines(weapon: GodWeaponModel): string[] {
  const { giftList } = giftsView(weapon);
  const { menace, cover, range, rupture, combatDice, skillDice, skill } = weapon;
  const figures = [t(`BM.Skill.${skill}`), t("BM.Sheet.figures", { menace, cover })];
  if (range) figures.push(t("BM.Fluid.metres", { distance: range }));
  const lines = [figures.join(" · ")];
  if (rupture) lines.push(`${t("BM.Field.rupture")} ${signed(rupture)}`);
  if (combatDice) lines.push(t("BM.GodWeapon.combatDice", { dice: signed(combatDice) }));
  if (skillDice && giftList) lines.push(`${giftList} ${signed(skillDice)}`);
  return lines;
}

export function godWeaponView(weapon: GodWeaponModel): GodWeaponView {
  const { parent, shape, material, major } = weapon;
  const anyBearer = bearerOf(weapon);
  const bearer = anyBearer && knowledgeOf(anyBearer.parent).present ? anyBearer : null;
  const borne = bearer?.borne(weapon.uuid);
  const players = game.users.filter(({ isGM }) => !isGM);
  const owners = players.filter((user) => owns(user, parent)).map(({ name }) => name);
  return {
    drag: dragDataOf(parent),
    nature: [shape, material, major && t("BM.GodWeapon.major")].filter(Boolean).join(" · "),
    might: {
      value: weapon.might,
      why: t("BM.GodWeapon.mightWhy", { steps: MIGHT_STEPS.slice(1).join(", ") }),
    },
    experience: experienceView(weapon),
    playedBy: owners.join(", ") || t("BM.GodWeapon.byGm"),
    players: {
      bearer: t("BM.GodWeapon.byBearer"),
      gm: t("BM.GodWeapon.byGm"),
      ...Object.fromEntries(players.map(({ id, name }) => [id, name])),
    },
    reins: bearer && borne ? reinsView(bearer, borne) : null,
    acting: bearer && borne?.actsThrough(game.user) ? actingView(bearer) : null,
    bonuses: bonusLines(weapon),
    ...giftsView(weapon),
    inflicts: inflictsView(weapon),
    desires: DESIRES.map((id) => ({
      id,
      name: t(`BM.Desire.${id}`),
      value: weapon._source.desires[id],
      sated: weapon.sated[id],
      denied: weapon.denied[id],
    })),
    motivations: byScore(weapon.motivations),
    aspects: weapon.aspects.map((aspect) => {
      const { score, blood, flaw } = aspect._source;
      return { ...itemRow(aspect), score, blood, flaw };
    }),
    powers: weapon.powers.map((power) => powerEntry(power, bearer)),
    tenures: tenureRows(weapon, anyBearer !== null),
  };
}
