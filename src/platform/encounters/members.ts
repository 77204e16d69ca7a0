/* An encounter's members, and the party that meets them, as actors of this world. */
import { usualSide } from "../actors/sides";
import { refuse } from "../core/refusal";
import { searchKey } from "../core/text";
import { idOf } from "../core/uuid";
import { createDocument, dataOf, loadDocument } from "../foundry/adapter";
import { isCopy } from "../models/copies";
import { hasBody } from "../models/lookup";
import { worldRuleset } from "../models/rulesets";
import type { Encounter, Member } from "./rules/encounter";
import { readEncounter } from "./rules/read";
import { encounterRules } from "./ruleset";

export interface FoundMember extends Member {
  actor: Actor;
  /** Its rank among the encounter's members. */
  index: number;
}

/** Reads a link's text, and refuses what the world's ruleset cannot play. */
export function encounterIn(text: string): Encounter {
  const encounter = readEncounter(text);
  const { aspects, debateMode } = encounterRules();
  if (encounter.debate && !debateMode) refuse("encounter.noDebates");
  for (const aspect of encounter.aspects) (aspects ?? refuse("encounter.noAspects")).check(aspect);
  return encounter;
}

const canFight = (actor: Actor): boolean => actor.type in worldRuleset().actors && hasBody(actor);

const singular = (name: string): string => searchKey(name).replace(/[sx]\b/g, "");

function actorNamed(name: string): Actor | undefined {
  const actors = game.actors.filter(canFight);
  return (
    actors.find((actor) => searchKey(actor.name) === searchKey(name)) ??
    actors.find((actor) => singular(actor.name) === singular(name))
  );
}

/** An actor of a pack keeps its id in the world. */
export function actorOf({ uuid, name }: Member): Actor | undefined {
  const actor = uuid ? game.actors.get(idOf(uuid)) : actorNamed(name);
  return actor && canFight(actor) ? actor : undefined;
}

export const isInPack = ({ uuid }: Member): boolean => uuid.startsWith("Compendium.");

export const foundMembers = ({ members }: Encounter): FoundMember[] =>
  members.flatMap((member, index) => {
    const actor = actorOf(member);
    return actor ? { ...member, actor, index } : [];
  });

export const missingNames = ({ members }: Encounter): string[] =>
  members.filter((member) => !actorOf(member)).map(({ name }) => name);

/** Imports the members that only a pack holds. As with a drag from the pack, no card records it. */
export async function importMembers({ members }: Encounter): Promise<void> {
  if (!game.user.isGM) refuse("gmOnly");
  for (const { uuid } of members.filter(isInPack)) {
    const entry = game.actors.has(idOf(uuid)) ? null : await loadDocument(uuid);
    const data = entry && dataOf(entry);
    if (!data || !(String(data.type) in worldRuleset().actors)) continue;
    const imported = { ...data, folder: null, _stats: { compendiumSource: uuid } };
    await createDocument("Actor", imported, { keepId: true });
  }
}

/** Until players own some actors, a ruleset's party holds all that might be theirs, even a rival. */
export const presentParty = (): Actor[] =>
  encounterRules()
    .party()
    .filter((actor) => usualSide(actor) === "party" && !isCopy(actor));

/** The party that meets these members. */
export const partyAgainst = (members: readonly FoundMember[]): Actor[] =>
  presentParty().filter((actor) => !members.some((member) => member.actor === actor));
