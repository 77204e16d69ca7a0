/* Death has many causes, macros among them, so the leader looks at actors' data rather than at commands. */
import { actorsInPlay, onActorsInPlayChanged } from "../../platform/actors/in-play";
import { noteChanged, recentCards } from "../../platform/cards/recent";
import { isLeader, onTakingLead } from "../../platform/engine/relay/leader";
import { isStaged } from "../../platform/foundry/staged";
import { findModel, modelIn, modelsIn } from "../../platform/models/lookup";
import { redraw } from "../../platform/ui/redraw";
import { MetalActor } from "../actors/metal-actor";
import { GodWeaponModel } from "../god-weapons/model";
import { DeathCard } from "./death-card";
import { mourn } from "./fall";
import { isOfTheParty } from "./players";

/** Each actor's state as this tab last saw it, by UUID. An update does not say what it replaces. */
const lastStates = new Map<string, MetalActor["state"]>();

function noteState(actor: Actor): void {
  const model = modelIn(actor, MetalActor);
  if (model) lastStates.set(model.uuid, model.state);
}

const diedArmed = (model: MetalActor): boolean =>
  model.state === "dead" && model.partners.length > 0 && isOfTheParty(model);

function actorUpdated(actor: Actor): void {
  const was = lastStates.get(actor.uuid);
  noteState(actor);
  // A god-weapon's own update may be the one that puts it in dead hands.
  const uuid = modelIn(actor, GodWeaponModel)?.bearerUuid ?? actor.uuid;
  const model = findModel(uuid, MetalActor);
  if (model?.state !== "dead" || !isLeader() || isStaged(uuid)) return;
  if (was && was !== "dead" && isOfTheParty(model)) void mourn({ actor: uuid, was });
  else if (diedArmed(model)) void mourn({ actor: uuid });
}

/** For the bearers who died while no GM was connected. */
async function mournBearers(): Promise<void> {
  for (const { uuid } of modelsIn(actorsInPlay(), MetalActor).filter(diedArmed))
    await mourn({ actor: uuid });
}

/** An open card lists whoever could take up its weapon, so it follows more actors than it names. */
function refreshOpenCards(): void {
  const open = recentCards().filter((card) => card instanceof DeathCard && card.isOpen);
  for (const uuid of open.flatMap((card) => card.participants())) noteChanged({ uuid });
  if (open.length > 0) redraw();
}

export function watchDeaths(): void {
  Hooks.once("ready", () => game.actors.forEach(noteState));
  Hooks.on("createActor", (actor) => noteState(actor));
  Hooks.on("updateActor", (actor) => actorUpdated(actor));
  onTakingLead(mournBearers);
  onActorsInPlayChanged(refreshOpenCards);
}
