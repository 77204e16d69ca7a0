/* A band's row in the tracker. */
import * as v from "valibot";
import { splitName } from "../actors/rules/namesakes";
import { sourceOf } from "../foundry/adapter";
import { knownAs, t } from "../foundry/i18n";
import { targetedActors } from "../models/lookup";
import { knowledgeOf } from "../secrecy/knowledge";
import { defineControl } from "../ui/controls";
import { redraw } from "../ui/redraw";
import type { Band, CombatantModel } from "./models";
import { bandName } from "./rules/bands";
import type { BandRules, RowPartials } from "./ruleset";

interface HealthView {
  uuid: string;
  /** Whether the user owns this member: a click then selects it rather than targets it. */
  own: boolean;
  targeted: boolean;
  number: number;
  out: boolean;
  hidden: boolean;
  /** The member's health, in percent. Null for a viewer who may not know. */
  share: number | null;
  label: string;
}

export interface BandView {
  id: string;
  health: HealthView[];
  unfolded: boolean;
  /** Whether the user owns every member. */
  own: boolean;
  partials: RowPartials;
  details: object | null;
}

/** The ids of the bands whose members this tab lists. */
const unfolded = new Set<string>();

export const unfoldBand = defineControl("unfoldBand", { band: v.string() }, ({ band }) => {
  if (!unfolded.delete(band)) unfolded.add(band);
  redraw();
});

/** Whether `game.user` may see Foundry's own name and image for a row, which can come from the actor's sheet. */
const isOpenRow = ({ actor }: CombatantModel): boolean =>
  game.user.isGM || Boolean(actor?.hasPlayerOwner);

export function rowName(combatant: CombatantModel): string {
  const { parent } = combatant;
  if (!isOpenRow(combatant)) return knownAs(knowledgeOf(parent));
  // The name that Foundry prepares may be from before its token was numbered.
  return (sourceOf(parent).name ? parent.name : (parent.token?.name ?? parent.name)) ?? "";
}

export function rowImage(combatant: CombatantModel): string | null | undefined {
  const { parent } = combatant;
  if (!isOpenRow(combatant)) return knowledgeOf(parent).portrait;
  // The image that Foundry prepares may be from before the row's token or copy was created.
  return sourceOf(parent).img
    ? parent.img
    : (parent.token?.texture.src ?? parent.actor?.img ?? parent.img);
}

/** A band's name. `withNumbers` adds its members' numbers, to tell apart two bands of one figurant. */
export function bandLabel(band: Band, { withNumbers = false } = {}): string {
  const names = band.map(rowName);
  const numbers = names.flatMap((name) => splitName(name).number ?? []);
  const showsNumbers = withNumbers && numbers.length > 1;
  return showsNumbers ? `${bandName(names)} (${numbers.join(", ")})` : bandName(names);
}

function healthView(member: CombatantModel, index: number, rules: BandRules): HealthView {
  const { parent, isOut, actor } = member;
  const name = rowName(member);
  const health = knowledgeOf(parent).numbers ? rules.health(member) : null;
  const share = health ? Math.round((100 * health.value) / Math.max(1, health.max)) : null;
  const label = health ? t("BM.Band.health", { name, ...health }) : name;
  return {
    uuid: parent.uuid,
    own: actor?.isOwner ?? false,
    targeted: targetedActors().some((target) => target === actor),
    number: splitName(name).number ?? index + 1,
    out: isOut,
    hidden: parent.hidden,
    share,
    label: isOut ? t("BM.Band.out", { name }) : label,
  };
}

export function bandView(band: Band, rules: BandRules): BandView {
  const id = band[0].bandId;
  return {
    id,
    health: band.map((member, index) => healthView(member, index, rules)),
    unfolded: unfolded.has(id),
    own: band.every(({ actor }) => actor?.isOwner),
    partials: rules.partials,
    details: rules.row(band),
  };
}
