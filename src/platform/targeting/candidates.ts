/* The actors that `game.user` may pick among. */
import { isAbsent } from "../actors/party";
import { areOpposed } from "../actors/sides";
import type { Side } from "../core/sides";
import { CombatantModel } from "../combat/models";
import type { Data } from "../core/data";
import { knownAs, t } from "../foundry/i18n";
import { sceneInView } from "../foundry/scenes";
import { ActorModel } from "../models/base";
import { originalIdOf } from "../models/copies";
import { findModel, hasBody, modelIn, modelsIn } from "../models/lookup";
import { worldRuleset } from "../models/rulesets";
import { knowledgeOf, standsFor } from "../secrecy/knowledge";

export interface CandidateFilter {
  /** The UUID of the actor whom it is about: its fight comes first, and it is no candidate itself. */
  around?: string | undefined;
  /** Only those that the user may play. */
  owned?: boolean;
}

export interface ActorQuestion extends CandidateFilter {
  title: string;
  several?: boolean;
}

export interface CandidateView {
  uuid: string;
  name: string;
  img: string | null;
  out: boolean;
  picked: boolean;
  absent: boolean;
  /** Null outside the fight. */
  side: Side | null;
}

/** For the `candidates` partial. */
export interface CandidatesView {
  /** In the fight, opponents first, or on the scene. */
  near: CandidateView[];
  /** The rest of the world's actors that the user knows of. */
  far: CandidateView[];
  showsFar: boolean;
  /** Whether there are enough candidates for the buttons that tick several, and whether both sides have one. */
  ticksAll: boolean;
  ticksSides: boolean;
}

/** The rows that the user sees, in this actor's fight or else in the one in view. */
function rowsAround(actor: Actor | undefined): Combatant[] {
  const ownFight = game.combats.find(({ turns }) =>
    turns.some((row) => actor !== undefined && standsFor(row, actor)),
  );
  return (ownFight ?? game.combat)?.turns.filter((row) => knowledgeOf(row).present) ?? [];
}

/** An absent character's token often stays on the map, so only a row brings it near. */
function actorsNear(rows: Combatant[]): Actor[] {
  const tokens = sceneInView()?.tokens.filter(
    // A token that the user's own cannot see is not theirs to know of.
    ({ hidden, object }) => game.user.isGM || (!hidden && object?.isVisible !== false),
  );
  const onMap = (tokens ?? []).filter(({ actor }) => !isAbsent(actor));
  return [...new Set([...rows, ...onMap].flatMap((place) => place.actor ?? []))];
}

const isListed = (actor: Actor): boolean =>
  actor.hasPlayerOwner || actor.testUserPermission(game.user, "LIMITED");

export const playersFirst = (a: Actor, b: Actor): number =>
  Number(b.hasPlayerOwner) - Number(a.hasPlayerOwner) ||
  a.name.localeCompare(b.name, game.i18n.lang, { numeric: true });

export function candidatesView(
  { around = "", owned = false }: CandidateFilter,
  picked: readonly string[] = [],
): CandidatesView {
  const centre = findModel(around, ActorModel)?.parent;
  const rows = rowsAround(centre);
  const sides = new Map(modelsIn(rows, CombatantModel).map((row) => [row.actor, row.knownSide]));
  const ownSide = (centre && sides.get(centre)) ?? "neutral";
  const isOpponent = ({ side }: CandidateView): boolean => areOpposed(ownSide, side ?? "neutral");
  function viewOf(actor: Actor): CandidateView[] {
    const known = knowledgeOf(actor);
    const fits = actor.type in worldRuleset().actors && (!owned || actor.isOwner);
    if (!fits || !hasBody(actor) || !known.present || actor === centre) return [];
    const { uuid } = actor;
    const out = modelIn(actor, ActorModel)?.isOut ?? false;
    const standing = { out, absent: isAbsent(actor), side: sides.get(actor) ?? null };
    const look = { name: knownAs(known), img: known.portrait };
    return [{ uuid, ...look, ...standing, picked: picked.includes(uuid) }];
  }
  const pickedActors = picked.flatMap((uuid) => findModel(uuid, ActorModel)?.parent ?? []);
  const nearActors = actorsNear(rows);
  const farActors = new Set([...game.actors.filter(isListed), ...pickedActors]);
  const near = nearActors
    .flatMap(viewOf)
    .sort((a, b) => Number(isOpponent(b)) - Number(isOpponent(a)));
  function toldFromItsTokens(actor: Actor, view: CandidateView): CandidateView {
    const hasNamesake = nearActors.some(
      (each) => originalIdOf(each) === actor.id && knownAs(knowledgeOf(each)) === view.name,
    );
    return hasNamesake ? { ...view, name: t("BM.Pick.original", { name: view.name }) } : view;
  }
  const far = [...farActors]
    .filter((actor) => !nearActors.includes(actor))
    .sort(playersFirst)
    .flatMap((actor) => viewOf(actor).map((view) => toldFromItsTokens(actor, view)));
  return {
    near,
    far,
    showsFar: near.length === 0 || far.some((view) => view.picked),
    ticksAll: near.length + far.length > 1,
    ticksSides: ["party", "foes"].every((each) => near.some(({ side }) => side === each)),
  };
}

const FIELD_PREFIX = "candidate.";

/** The UUIDs that are ticked in a `candidates` partial, given the fields of its form. */
export const pickedCandidates = (fields: Data): string[] =>
  Object.keys(fields)
    .filter((name) => name.startsWith(FIELD_PREFIX) && fields[name] === true)
    .map((name) => name.slice(FIELD_PREFIX.length));
