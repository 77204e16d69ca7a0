/* How a member comes into play: as tokens on a map, as copies, or as the actor itself. */
import { nextNames, splitName } from "../actors/rules/namesakes";
import { dispositionOf, usualSide } from "../actors/sides";
import { makeCopies, namesInUse, type Newcomer } from "../combat/joining";
import type { CombatModel } from "../combat/models";
import type { Data } from "../core/data";
import { refuse } from "../core/refusal";
import { idOf } from "../core/uuid";
import type { CommandDraft } from "../engine/commands/command-draft";
import { dataOf, sourceOf } from "../foundry/adapter";
import { ActorModel } from "../models/base";
import { stemOfCopies } from "../models/copies";
import { requireModel } from "../models/lookup";
import type { FoundMember } from "./members";
import { headcount } from "./rules/encounter";
import type { Point } from "./rules/places";
import { encounterRules } from "./ruleset";

export interface Arrival extends Newcomer {
  tokenId?: string;
  sceneId?: string;
}

export interface Landing {
  scene: Scene;
  /** Empty before v14. */
  level: string;
  /** Where each token stands, by the rank of its member. */
  places: Point[][];
}

/** What the members who come next must take into account. */
export interface Staging {
  draft: CommandDraft;
  combat: CombatModel | null;
  landing: Landing | null;
  members: readonly FoundMember[];
  arrived: Arrival[];
}

/** The `system` fields that a member comes with, if its ruleset stores surprise on actors. */
const surpriseOf = ({ actor, surprised }: FoundMember): Data | undefined =>
  surprised ? encounterRules().surprise?.fieldsFor(actor) : undefined;

/** Surprises an actor that exists already, if its ruleset stores surprise on actors. */
export function surpriseActor(draft: CommandDraft, actor: Actor): void {
  const fields = encounterRules().surprise?.fieldsFor(actor);
  if (fields) Object.assign(draft.edit(requireModel(actor.uuid, ActorModel)), fields);
}

const tokenOn = (scene: Scene | undefined, actor: Actor): TokenDocument | undefined =>
  scene?.tokens.find(({ actorId }) => actorId === actor.id);

/** An actor joins by the token that it has on the scene, or else with none. */
export function arriveAsItIs(
  { draft, landing }: Staging,
  actor: Actor,
  surprised: boolean,
): Arrival {
  const token = tokenOn(landing?.scene, actor);
  if (surprised) surpriseActor(draft, token?.actor ?? actor);
  const place = token && { tokenId: token.id ?? "", sceneId: landing?.scene.id ?? "" };
  return { actorId: actor.id ?? "", name: token?.name ?? actor.name, ...place };
}

function arriveAsCopies({ draft, combat, arrived }: Staging, member: FoundMember): Arrival[] {
  const original = dataOf(member.actor);
  original.system = Object.assign({}, original.system, surpriseOf(member));
  // Any right over a hidden copy would put it in the players' list of actors.
  if (member.hidden) original.ownership = { default: 0 };
  return makeCopies(draft, original, headcount(member), namesInUse(combat, arrived));
}

/** Namesakes are numbered here, since the leader would otherwise rename them, and Undo take that for an edit. */
function tokenNames({ members, arrived }: Staging, scene: Scene, member: FoundMember): string[] {
  const stem = stemOfCopies(sourceOf(member.actor));
  const taken = [...scene.tokens, ...arrived].map(({ name }) => name);
  const isAlone =
    headcount(member) === 1 &&
    members.every((other) => other === member || other.actor !== member.actor) &&
    taken.every((name) => splitName(name).stem !== stem);
  return isAlone ? [stem] : nextNames(stem, headcount(member), taken);
}

async function arriveAsTokens(
  staging: Staging,
  { scene, level, places }: Landing,
  member: FoundMember,
): Promise<Arrival[]> {
  const { draft } = staging;
  const { actor, count, side, hidden } = member;
  const actorLink = count === null && actor.prototypeToken.actorLink;
  const system = actorLink ? undefined : surpriseOf(member);
  if (actorLink && member.surprised) surpriseActor(draft, actor);
  const arrivals: Arrival[] = [];
  for (const [rank, name] of tokenNames(staging, scene, member).entries()) {
    const place = places[member.index]?.[rank] ?? refuse("encounter.changed");
    const data = {
      ...dataOf(await actor.getTokenDocument()),
      ...place,
      ...(level && { level }),
      ...(system && { delta: { system } }),
      ...(side !== usualSide(actor) && { disposition: dispositionOf(side) }),
      name,
      hidden,
      actorLink,
    };
    const tokenId = idOf(draft.create("Token", data, scene));
    arrivals.push({ actorId: actor.id ?? "", name, tokenId, sceneId: scene.id ?? "" });
  }
  return arrivals;
}

/** Whether a member needs new tokens on a scene. A linked actor that stands there already does not. */
function needsTokens({ actor, count }: FoundMember, scene: Scene): boolean {
  return count !== null || !tokenOn(scene, actor)?.actorLink;
}

export async function arrive(staging: Staging, member: FoundMember): Promise<Arrival[]> {
  const { draft, landing } = staging;
  draft.dependOn(member.actor.uuid);
  if (landing && needsTokens(member, landing.scene))
    return arriveAsTokens(staging, landing, member);
  if (member.count !== null) return arriveAsCopies(staging, member);
  return [arriveAsItIs(staging, member.actor, member.surprised)];
}
