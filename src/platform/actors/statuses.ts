import { stableId } from "../core/text";
import { enqueue, isLeader } from "../engine/relay/leader";
import { addDerivedWriter } from "../engine/store/document-store";
import { isCommandWrite } from "../engine/store/document-writes";
import { setStatusEffects } from "../foundry/adapter";
import { t } from "../foundry/i18n";
import { ActorModel } from "../models/base";
import { findModel, modelIn } from "../models/lookup";
import { rulesets, worldRuleset } from "../models/rulesets";
import { actorsInPlay, hasOwnState } from "./in-play";

/** For the `statuses` partial. */
export interface StatusView {
  id: string;
  img: string;
  label: string;
}

export function statusViews(ids: readonly string[]): StatusView[] {
  const known = rulesets.flatMap((ruleset) => ruleset.statuses);
  return ids.map((id) => ({
    id,
    img: known.find((status) => status.id === id)?.img ?? "",
    label: t(`BM.Status.${id}`),
  }));
}

/** The statuses that the world's ruleset derives from actors' data. */
const managedStatuses = (): string[] => worldRuleset().statuses.map(({ id }) => id);

interface ShowsStatuses {
  showStatus(status: string, active: boolean): Promise<void>;
}

const showsStatuses = (actor: object): actor is ShowsStatuses => "showStatus" in actor;

/** Statuses are documents of their own: they follow the actor's data, and are never part of a plan. */
function statusWrites(uuid: string): Promise<void>[] {
  const model = findModel(uuid, ActorModel);
  const actor = model?.parent;
  if (!model || !actor || !showsStatuses(actor) || !(actor.type in worldRuleset().actors))
    return [];
  // No data of a chest or a god-weapon holds a status, so one on its token is the GM's own mark.
  if (!model.hasBody) return [];
  const wanted = model.tokenStatuses;
  const outdated = managedStatuses().filter(
    (status) => wanted.includes(status) !== actor.statuses.has(status),
  );
  return outdated.map((status) => writeStatus(actor, status, wanted.includes(status)));
}

/** The statuses being written. Direct writes overlap, and Foundry refuses to create or delete one twice. */
const unanswered = new Set<string>();

async function writeStatus(
  actor: Actor & ShowsStatuses,
  status: string,
  active: boolean,
): Promise<void> {
  const key = `${actor.uuid}/${status}`;
  if (unanswered.has(key)) return;
  unanswered.add(key);
  await actor.showStatus(status, active).finally(() => unanswered.delete(key));
  const isWanted = findModel(actor.uuid, ActorModel)?.tokenStatuses.includes(status) ?? active;
  if (isWanted !== active) await writeStatus(actor, status, isWanted);
}

const outdatedActors = new Set<string>();

export function noteStatusesOutdated(actor: Actor): void {
  outdatedActors.add(actor.uuid);
}

/** Whether a token is unlinked, and has data of its own or inherits a tie, which holds for its base actor alone. */
export function mayDiverge(token: TokenDocument): boolean {
  const base = modelIn(game.actors.get(token.actorId ?? ""), ActorModel);
  return hasOwnState(token) || (!token.actorLink && (base?.tiedActors.length ?? 0) > 0);
}

/** The actors of a world actor's unlinked tokens that inherit its statuses, but not all the data that those follow. */
function divergentTokenActors(uuid: string): string[] {
  const base = findModel(uuid, ActorModel)?.parent;
  if (!base || base.isToken) return [];
  const tokens = base.getDependentTokens().filter(mayDiverge);
  return tokens.flatMap(({ actor }) => (actor?.isOwner ? [actor.uuid] : []));
}

/** The actors that something other than a command has changed since statuses were last written. */
const changedFromOutside = new Set<string>();

/** A command ends a tie at both ends, but an import or a macro may have cut one end alone. */
function noteTiesOutdated(): void {
  if (changedFromOutside.size === 0) return;
  for (const actor of actorsInPlay()) {
    const tied = modelIn(actor, ActorModel)?.tiedActors ?? [];
    if (tied.some((uuid) => changedFromOutside.has(uuid))) noteStatusesOutdated(actor);
  }
  changedFromOutside.clear();
}

async function writeStatuses(): Promise<void> {
  noteTiesOutdated();
  const uuids = [...outdatedActors];
  outdatedActors.clear();
  // An actor may be deleted meanwhile.
  await Promise.allSettled(uuids.flatMap(statusWrites));
  await Promise.allSettled(uuids.flatMap(divergentTokenActors).flatMap(statusWrites));
}

/** After a user's change to an actor or to its gear, has one tab bring its statuses up to date. */
export function updateStatusesAfter(actor: Actor, options: object, userId: string): void {
  // A command's own tab does it with its last write.
  const isCommands = isCommandWrite(options);
  const isOurs = isCommands || !game.users.activeGM ? userId === game.user.id : isLeader();
  if (!isOurs) return;
  noteStatusesOutdated(actor);
  if (isCommands) return;
  if (modelIn(actor, ActorModel)?.canBeTied) changedFromOutside.add(actor.uuid);
  void enqueue(writeStatuses);
}

/** After an actor comes or goes, or loses an item, has the leader bring up to date the statuses of those that it holds. */
export function updateStatusesOfHeld(holder: Actor | null): void {
  const held = modelIn(holder, ActorModel)?.tiedActors ?? [];
  if (held.length === 0 || !isLeader()) return;
  for (const uuid of held) outdatedActors.add(uuid);
  void enqueue(writeStatuses);
}

export function registerStatuses(): void {
  addDerivedWriter(writeStatuses);
  const ours = worldRuleset().statuses.map((status) => ({
    ...status,
    _id: stableId(status.id),
    name: `BM.Status.${status.id}`,
  }));
  const others = CONFIG.statusEffects.filter(({ id }) => !managedStatuses().includes(id));
  setStatusEffects([...ours, ...others.map((status) => ({ ...status }))]);
}
