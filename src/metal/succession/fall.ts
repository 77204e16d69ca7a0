/* A bearer's end: the god-weapons fall to the ground, and a card asks who takes them up. */
import * as v from "valibot";
import { namedRow } from "../../platform/core/names";
import { phrase, refuse } from "../../platform/core/refusal";
import { defineCommand } from "../../platform/engine/commands/command";
import type { CommandDraft } from "../../platform/engine/commands/command-draft";
import { findModel, modelsIn, requireModel } from "../../platform/models/lookup";
import { dayLength } from "../../platform/time/calendar";
import { CharacterModel } from "../actors/character";
import { MetalActor } from "../actors/metal-actor";
import { bearerOf } from "../god-weapons/bearers";
import { dropBond } from "../god-weapons/bonds";
import { currentTenure, endTenure, GodWeaponModel, type Ending } from "../god-weapons/model";
import { STATES } from "../rules/overrun";
import { causeOfDeath, type Cause } from "./cause";
import { DeathCard, type FallenWeapon } from "./death-card";
import { isOfTheParty, playersOf } from "./players";

function letFall(draft: CommandDraft, weapon: GodWeaponModel, ending: Ending): FallenWeapon {
  const bearer = bearerOf(weapon) ?? refuse("documentGone");
  const data = draft.edit(weapon);
  const { id, from } = currentTenure(data.bearers) ?? refuse("documentGone");
  endTenure(data.bearers, ending);
  dropBond(draft, bearer, weapon.uuid);
  // Whoever played the weapon through its bearer goes on playing it.
  if (data.player === "bearer") data.player = playersOf(bearer.parent)[0]?.id ?? "gm";
  const days = from === null ? null : Math.floor((game.time.worldTime - from) / dayLength());
  const { uuid, name } = weapon.parent;
  return { id, weapon: uuid, name, days: days && Math.max(0, days), taker: null, left: false };
}

interface Fall {
  weapons: GodWeaponModel[];
  offered: boolean;
  cause: Cause | null;
}

function postFall(draft: CommandDraft, fallen: MetalActor, { weapons, ...facts }: Fall): void {
  const { name, parent } = fallen;
  const died = fallen.state === "dead";
  const concerned = [parent, ...weapons.map((weapon) => weapon.parent)];
  const players = concerned.map(playersOf).find((users) => users.length > 0) ?? [];
  for (const actor of concerned) draft.involve(actor);
  draft.dependOn(fallen.uuid);
  draft.post({
    type: "death",
    system: {
      ...namedRow(name),
      ...facts,
      died,
      players: players.map(({ id }) => id),
      weapons: weapons.map((weapon) => letFall(draft, weapon, died ? "died" : "fell")),
    },
    about: [parent],
    summary: () => phrase(died ? "BM.Death.of" : "BM.Death.fallOf", { name }),
  });
}

const hasItsCard = ({ uuid }: MetalActor, cause: Cause): boolean =>
  modelsIn(game.messages, DeathCard).some(
    (card) => !card.cancelled && card.actor === uuid && card.cause?.step === cause.step,
  );

/** Posts the card of a death in the party. `was` is the state that the death followed, if it has just happened. */
export const mourn = defineCommand(
  "metal.mourn",
  { by: "gm", input: { actor: v.string(), was: v.optional(v.picklist(STATES)) } },
  (draft, { actor, was }) => {
    const dead = findModel(actor, MetalActor);
    if (dead?.state !== "dead" || !isOfTheParty(dead)) return;
    const weapons = modelsIn(dead.partners, GodWeaponModel);
    const cause = causeOfDeath(actor);
    const isNews = was !== undefined && !(cause && hasItsCard(dead, cause));
    if (weapons.length === 0 && !(isNews && dead instanceof CharacterModel)) return;
    if (!cause) draft.adopt(dead, { state: was ?? "standing" });
    postFall(draft, dead, { weapons, offered: false, cause });
  },
);

/** The GM lays a villain's god-weapons before the table. */
export const offerWeapon = defineCommand(
  "metal.offerWeapon",
  { by: "gm", input: { bearer: v.string() } },
  (draft, { bearer }) => {
    const villain = requireModel(bearer, MetalActor);
    if (!villain.isBearer) refuse("weaponGone", { name: villain.name });
    const weapons = villain.godWeapons.map(({ weapon }) => weapon);
    postFall(draft, villain, { weapons, offered: true, cause: null });
  },
);
