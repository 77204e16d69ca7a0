/* A bearer and a god-weapon together, as both of their sheets show them. */
import { knownAs, plural, t } from "../../platform/foundry/i18n";
import { owns } from "../../platform/models/lookup";
import { knowledgeOf } from "../../platform/secrecy/knowledge";
import { macroData } from "../../platform/ui/hotbar";
import type { MetalActor } from "../actors/metal-actor";
import type { Reins } from "../rules/god-weapon";
import type { BorneWeapon } from "./borne-weapon";
import type { GodWeaponModel } from "./model";
import { effectLabel } from "./powers/card-view";
import type { PowerModel } from "./powers/model";

interface Partner {
  uuid: string;
  name: string;
  img: string | null;
  holdsReins: boolean;
}

/** For the `reins` partial. */
export interface ReinsView {
  bearer: Partner;
  weapon: Partner;
  /** What dragging the weapon carries. */
  drag: string;
  /** Who holds the reins, in words. */
  held: string;
  /** To whom `game.user` may hand them. */
  handTo: Reins | null;
  mayStruggle: boolean;
  /** Whether `game.user` may lay the weapon of this fallen bearer before the table. */
  mayOffer: boolean;
}

interface PowerRow {
  id: string;
  name: string;
  description: string;
  /** Its Effort unless it is already running, and its uses if they are counted. */
  price: string;
  facts: string;
  /** Whether it is there to be triggered: neither permanent, nor running, nor spent. */
  atHand: boolean;
  active: boolean;
  maintained: boolean;
  macro: string;
}

/** For the `pair` partial. */
export interface PairView {
  reins: ReinsView;
  might: number;
  /** None while the weapon lies on the ground. */
  aspects: BorneWeapon["aspects"];
  motivations: GodWeaponModel["motivations"];
  limitations: string;
  powers: PowerRow[];
}

const effortLabel = ({ effort }: PowerModel): string | null =>
  effort ? t("BM.Card.effortCost", { cost: effort }) : null;

const joined = (parts: (string | null)[]): string => parts.filter(Boolean).join(" · ");

/** What a power is and does, on one line. `cost` comes after its kind and its skill. */
export function powerFacts(power: PowerModel, cost = effortLabel(power)): string {
  const { kind, rolled, skill, dice, damage, effects } = power;
  return joined([
    t(`BM.PowerKind.${kind}`),
    rolled ? t(`BM.Skill.${skill}`) : null,
    cost,
    dice ? `+${plural("BM.Count.dice", dice)}` : null,
    damage ? plural("BM.Count.damage", damage) : null,
    ...effects.map(effectLabel),
  ]);
}

export const usesLabel = ({ uses, usesLeft, per }: PowerModel): string | null =>
  usesLeft === null ? null : t(`BM.Power.usesLeft.${per}`, { left: usesLeft, uses });

export const dragDataOf = ({ uuid }: Actor): string => JSON.stringify({ type: "Actor", uuid });

export function reinsView(bearer: MetalActor, { parent, bond }: BorneWeapon): ReinsView {
  const isDead = bearer.state === "dead";
  const partner = (actor: Actor, side: Reins): Partner => {
    const knowledge = knowledgeOf(actor);
    const holdsReins = !isDead && bond.reins === side;
    return { uuid: actor.uuid, name: knownAs(knowledge), img: knowledge.portrait, holdsReins };
  };
  const pair = { bearer: partner(bearer.parent, "bearer"), weapon: partner(parent, "weapon") };
  const [holder, other] =
    bond.reins === "bearer" ? ([bearer.parent, "weapon"] as const) : ([parent, "bearer"] as const);
  return {
    ...pair,
    drag: dragDataOf(parent),
    held: isDead ? t("BM.Reins.slack") : t("BM.Reins.held", { name: pair[bond.reins].name }),
    handTo: !isDead && owns(game.user, holder) ? other : null,
    mayStruggle: !isDead && game.user.isGM,
    mayOffer: game.user.isGM && bearer.isOut && !bearer.parent.hasPlayerOwner,
  };
}

export const byScore = <Row extends { score: number }>(rows: Row[]): Row[] =>
  rows.toSorted((a, b) => b.score - a.score);

export function pairView(bearer: MetalActor, borne: BorneWeapon): PairView {
  const { might, motivations, limitations } = borne.weapon;
  const powers = bearer.powers.filter(({ weapon }) => weapon.parent === borne.parent);
  return {
    reins: reinsView(bearer, borne),
    might,
    aspects: borne.dropped ? [] : borne.aspects,
    motivations: byScore(motivations),
    limitations,
    powers: powers.map(({ id, name, description, active, kind, item }) => ({
      id,
      name,
      description,
      price: joined([active ? null : effortLabel(item), usesLabel(item)]),
      facts: powerFacts(item, null),
      atHand: kind !== "permanent" && !active && item.usesLeft !== 0,
      active,
      maintained: kind === "maintained",
      macro: macroData({
        call: "metal.power",
        input: { power: name || id, defaultActor: bearer.uuid },
        name,
        img: item.parent.img ?? "",
      }),
    })),
  };
}
