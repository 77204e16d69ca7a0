/* Tying a god-weapon to a bearer and untying it. Both ends change in the same command. */
import { valueAt } from "../../platform/core/data";
import { namedRow } from "../../platform/core/names";
import { phrase, type Phrase } from "../../platform/core/refusal";
import { idOf } from "../../platform/core/uuid";
import type { CommandDraft } from "../../platform/engine/commands/command-draft";
import { sourceOf } from "../../platform/foundry/adapter";
import { isCopy, originalIdOf } from "../../platform/models/copies";
import { modelsIn } from "../../platform/models/lookup";
import { MetalActor } from "../actors/metal-actor";
import { newBond } from "../rules/rolling/bond";
import { bearerOf } from "./bearers";
import { currentTenure, endTenure, newTenure, type GodWeaponModel, type Tenure } from "./model";

/** The unlinked tokens that store bonds of their own, and so no longer inherit their base actor's. */
export const tokensWithOwnBonds = (): TokenDocument[] =>
  game.scenes.contents.flatMap(({ tokens }) =>
    tokens.filter(
      (token) =>
        !token.actorLink && Array.isArray(valueAt(sourceOf(token), ["delta", "system", "bonds"])),
    ),
  );

/** A bearer, and those of its tokens and copies that must be told what it takes up or puts down. */
function withStandIns(bearer: MetalActor): MetalActor[] {
  const { id, token } = bearer.parent;
  if (token) return [bearer];
  const tokens = tokensWithOwnBonds().filter(({ actorId }) => actorId === id);
  const copies = game.actors.filter((actor) => isCopy(actor) && originalIdOf(actor) === id);
  return [bearer, ...modelsIn([...tokens.map(({ actor }) => actor), ...copies], MetalActor)];
}

/** `heir` is a token of the bearer that keeps the god-weapon. */
export function dropBond(
  draft: CommandDraft,
  bearer: MetalActor,
  weapon: string,
  heir?: Actor | null,
): void {
  for (const each of withStandIns(bearer).filter(({ parent }) => parent !== heir)) {
    const data = draft.edit(each);
    data.bonds = data.bonds.filter(({ id }) => id !== idOf(weapon));
  }
}

/** Binds a god-weapon to `taker`. Returns the tenure that the weapon must record. */
export function addBond(draft: CommandDraft, taker: MetalActor, weapon: string): Tenure {
  // A duplicated actor may hold a stale bond with this id.
  dropBond(draft, taker, weapon);
  for (const each of withStandIns(taker)) draft.edit(each).bonds.push(newBond(idOf(weapon)));
  return newTenure(draft.newId(), namedRow(taker.name), game.time.worldTime);
}

/** Has a bearer's god-weapons name the actor at `uuid`, who is the same person and holds the same bonds. */
export function moveTenures(draft: CommandDraft, bearer: MetalActor, uuid: string): void {
  for (const { weapon } of bearer.godWeapons) {
    // A token or a copy may bear its original's weapon, which it now takes along.
    const former = bearerOf(weapon);
    if (former && former !== bearer && former.uuid !== uuid)
      dropBond(draft, former, weapon.uuid, bearer.parent);
    const tenure = currentTenure(draft.edit(weapon).bearers);
    if (tenure) tenure.actor = uuid;
  }
}

/** Takes a god-weapon from its bearer, if it has one, and gives it to `taker`, if there is one. `line` replaces the usual notice. */
export function changeHands(
  draft: CommandDraft,
  weapon: GodWeaponModel,
  taker: MetalActor | null,
  line?: Phrase,
): void {
  const giver = bearerOf(weapon);
  const { bearers } = draft.edit(weapon);
  endTenure(bearers, taker ? "passed" : "left");
  if (giver) dropBond(draft, giver, weapon.uuid);
  if (taker) bearers.push(addBond(draft, taker, weapon.uuid));
  draft.transfer({
    from: giver ? [giver.uuid] : [],
    to: taker ? [weapon.uuid, taker.uuid] : [weapon.uuid],
  });

  // Between the GM's actors, the notice would tell who bears a god-weapon.
  const concern = {
    about: [giver, taker].flatMap((each) => each?.parent ?? []),
    tells: "traits",
  } as const;
  const names = { weapon: weapon.parent.name, from: giver?.name ?? "", to: taker?.name ?? "" };
  if (line) draft.notice(line, concern);
  else if (giver && taker) draft.notice(phrase("BM.Notice.given", names), concern);
  else draft.notice(phrase(taker ? "BM.Notice.takenUp" : "BM.Notice.putDown", names), concern);
}
