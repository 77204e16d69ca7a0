/* When a god-weapon or its bearer is deleted, the leader has the other side let go. */
import { idOf } from "../../platform/core/uuid";
import { enqueue, isLeader, leasedStore } from "../../platform/engine/relay/leader";
import { isCommandWrite } from "../../platform/engine/store/document-writes";
import type { Write } from "../../platform/engine/transactions/store";
import { findDocument, hooks, type Doc } from "../../platform/foundry/adapter";
import { modelIn, modelsIn } from "../../platform/models/lookup";
import { MetalActor } from "../actors/metal-actor";
import { tokensWithOwnBonds } from "./bonds";
import { currentTenure, endTenure, GodWeaponModel } from "./model";

/** Ends the tenures of the bearers who no longer exist. */
function tenureWrites(): Write[] {
  return modelsIn(game.actors, GodWeaponModel).flatMap((weapon): Write[] => {
    const bearers = structuredClone(weapon._source.bearers);
    const tenure = currentTenure(bearers);
    if (!tenure || findDocument(tenure.actor)) return [];
    endTenure(bearers, "vanished");
    return [{ op: "update", uuid: weapon.uuid, update: { "system.bearers": bearers } }];
  });
}

function bondWrites(weapon: string): Write[] {
  const actors = [...game.actors, ...tokensWithOwnBonds().map(({ actor }) => actor)];
  return modelsIn(actors, MetalActor).flatMap(({ uuid, _source }): Write[] => {
    const bonds = _source.bonds.filter(({ id }) => id !== idOf(weapon));
    const isBound = bonds.length < _source.bonds.length;
    return isBound ? [{ op: "update", uuid, update: { "system.bonds": bonds } }] : [];
  });
}

/** `writes` is called in the queue, where no command is half written. */
function letGo(writes: () => Write[]): Promise<unknown> {
  return enqueue(async () => {
    await leasedStore.write(writes(), { more: false });
    await leasedStore.writeDerived();
  });
}

function documentDeleted(document: Doc, options: object): void {
  // A command unties what it deletes.
  if (!isLeader() || isCommandWrite(options)) return;
  const isWeapon = modelIn(document, GodWeaponModel) !== null;
  void letGo(isWeapon ? () => bondWrites(document.uuid) : tenureWrites);
}

export function watchDeletions(): void {
  for (const hook of ["deleteActor", "deleteToken", "deleteScene"])
    hooks().on(hook, documentDeleted);
}
