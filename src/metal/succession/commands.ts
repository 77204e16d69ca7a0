/* The answers to a death card. */
import * as v from "valibot";
import { defineCardCommand } from "../../platform/cards/card-command";
import { undo } from "../../platform/cards/undo";
import { isData } from "../../platform/core/data";
import { namedRow, type NamedRow } from "../../platform/core/names";
import { refuse } from "../../platform/core/refusal";
import { idOf, uuidOf } from "../../platform/core/uuid";
import type { CommandDraft } from "../../platform/engine/commands/command-draft";
import { textInput } from "../../platform/engine/commands/inputs";
import { openSheet } from "../../platform/foundry/adapter";
import { t } from "../../platform/foundry/i18n";
import { findModel, requireModel } from "../../platform/models/lookup";
import { defineControl } from "../../platform/ui/controls";
import { FigurantModel } from "../actors/figurant";
import { MetalActor } from "../actors/metal-actor";
import { addBond } from "../god-weapons/bonds";
import { askForHandover } from "../god-weapons/handover";
import { isDeadly } from "../god-weapons/handover-card";
import { GodWeaponModel, newTenure } from "../god-weapons/model";
import { newBond } from "../rules/rolling/bond";
import { DeathCard, type FallenWeapon } from "./death-card";
import { promote } from "./promotion";
import { mayChoose } from "./takers";

interface Lying {
  /** The card's row, to change. */
  row: FallenWeapon;
  weapon: GodWeaponModel;
}

function lyingWeapon(draft: CommandDraft, card: DeathCard, ref: string): Lying {
  const row = draft.edit(card).weapons.find(({ id }) => id === ref) ?? refuse("cardMovedOn");
  return { row, weapon: card.lying(row) ?? refuse("weaponTaken", { weapon: row.name }) };
}

function requireAlive({ state, name }: MetalActor): void {
  if (state === "dead") refuse("deadTakesNothing", { name });
}

function mayPickTaker(
  player: User,
  { ref, to }: { ref: string; to: string },
  card: DeathCard,
): void {
  const row = card.weapons.find(({ id }) => id === ref) ?? refuse("cardMovedOn");
  const taker = requireModel(to, MetalActor);
  if (!mayChoose(player, requireModel(row.weapon, GodWeaponModel), taker))
    refuse("notYours", { name: taker.name });
}

/** Someone takes up the weapon as they are. The GM is asked first if it would be their second. */
export const takeUp = defineCardCommand(
  "metal.takeUp",
  { by: mayPickTaker, on: DeathCard, input: { ref: v.string(), to: v.string() } },
  (draft, card, { ref, to }) => {
    const { row, weapon } = lyingWeapon(draft, card, ref);
    const taker = requireModel(to, MetalActor);
    requireAlive(taker);
    if (isDeadly({ taker }))
      return askForHandover(draft, { weapon: weapon.parent, giver: null, taker });
    draft.edit(weapon).bearers.push(addBond(draft, taker, weapon.uuid));
    draft.transfer({ from: [], to: [weapon.uuid, taker.uuid] });
    row.taker = namedRow(taker.name);
  },
);

/** Gives the character that the command creates to the players who lost theirs, with the weapon in hand. */
function installHeir(draft: CommandDraft, card: DeathCard, lying: Lying, heir: NamedRow): void {
  const { row, weapon } = lying;
  const source = draft.source(heir.actor);
  const players = game.users.filter(({ id }) => card.players.includes(id));
  const owners = players.map(({ id }) => [id, CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER] as const);
  source.ownership = {
    ...(isData(source.ownership) && source.ownership),
    ...Object.fromEntries(owners),
  };
  source.system = {
    ...(isData(source.system) && source.system),
    bonds: [newBond(idOf(weapon.uuid))],
  };
  for (const player of players.filter(({ character }) => character?.uuid === card.actor))
    draft.source(player.uuid).character = idOf(heir.actor);
  draft.edit(weapon).bearers.push(newTenure(draft.newId(), heir, game.time.worldTime));
  draft.transfer({ from: [], to: [weapon.uuid, heir.actor] });
  row.taker = heir;
}

/** A new character takes up the weapon: the figurant `to`, or else a blank one. It has the command's id. */
export const raiseHeir = defineCardCommand(
  "metal.raiseHeir",
  { by: "gm", on: DeathCard, input: { ref: v.string(), to: textInput } },
  (draft, card, { ref, to }) => {
    const lying = lyingWeapon(draft, card, ref);
    const actor = uuidOf("Actor", draft.id);
    if (!to) {
      const name = t("BM.Death.newBearer");
      draft.create("Actor", { type: "character", name }, undefined, draft.id);
      return installHeir(draft, card, lying, { actor, name });
    }
    const figurant = requireModel(to, FigurantModel);
    requireAlive(figurant);
    if (figurant.isBearer) refuse("heirIsBearer", { name: figurant.name });
    promote(draft, figurant);
    installHeir(draft, card, lying, { ...namedRow(figurant.name), actor });
  },
);

export const newBearer = defineControl(
  "metal.newBearer",
  { card: v.string(), ref: v.string() },
  async (input) => {
    const id = await raiseHeir(input);
    openSheet(game.actors.get(id ?? ""));
    return id;
  },
);

function bereaved(player: User, _input: unknown, card: DeathCard): void {
  if (!card.isBereaved(player)) refuse("gmOnly");
}

/** "Nobody yet": the card stops waiting, and can still be answered later. */
export const leaveLying = defineCardCommand(
  "metal.leaveLying",
  { by: bereaved, on: DeathCard, input: { ref: v.string() }, senderUndoes: true },
  (draft, card, { ref }) => {
    lyingWeapon(draft, card, ref).row.left = true;
  },
);

export const writeEpitaph = defineCardCommand(
  "metal.epitaph",
  { by: bereaved, on: DeathCard, input: { value: textInput }, senderUndoes: true },
  (draft, card, { value: epitaph }) => {
    draft.edit(card).epitaph = epitaph;
    for (const row of card.weapons) {
      const weapon = findModel(row.weapon, GodWeaponModel);
      const tenure = weapon && draft.edit(weapon).bearers.find(({ id }) => id === row.id);
      if (tenure) tenure.epitaph = epitaph;
    }
  },
);

/** Undoes the step that killed, and with it this card. */
export const undoDeath = defineControl("metal.undoDeath", { card: v.string() }, (input) => {
  const { card, step, target } = requireModel(input.card, DeathCard).cause ?? refuse("cardMovedOn");
  return undo.press({ card, step, undoTarget: target });
});
