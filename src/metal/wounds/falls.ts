/* The dramatic top of a card on which someone falls. */
import {
  actorNamedIn,
  deathDrama,
  fallDrama,
  FALLS,
  type Drama,
  type Fall,
  type Staging,
} from "../../platform/cards/drama";
import { valueAt } from "../../platform/core/data";
import { nameIn } from "../../platform/core/names";
import type { Phrase } from "../../platform/core/refusal";
import { findModel } from "../../platform/models/lookup";
import { knowledgeOf } from "../../platform/secrecy/knowledge";
import { CharacterModel } from "../actors/character";
import type { Hit } from "../rules/rolling/exchange";
import { isOfTheParty } from "../succession/players";

/**
 * A death in the party gets a card of its own, so the blow is only a fall. Another character's is told here, to those who know
 * them from a figurant.
 */
function isLoneDeath({ name, how }: Fall): boolean {
  const dead = how === "dead" ? findModel(name.actor, CharacterModel) : null;
  return dead !== null && knowledgeOf(name).traits && !isOfTheParty(dead);
}

function dramaOfFalls(falls: Fall[]): Drama | null {
  const death = falls.find(isLoneDeath);
  return death ? deathDrama(death.name) : fallDrama(falls);
}

/** The fall that an applied hit has brought. Everyone who sees the hit sees its status. */
export function fallsOf(hit: Hit): Fall[] {
  const how = FALLS.find((status) => status === hit.applied?.status);
  return how ? [{ name: nameIn(hit), how }] : [];
}

export const dramaOfHits = (hits: Hit[]): Drama | null => dramaOfFalls(hits.flatMap(fallsOf));

function dramaOfLine(line: Phrase, how: Fall["how"] | undefined): Drama | null {
  const name = actorNamedIn(line, "name");
  return name && how ? dramaOfFalls([{ name, how }]) : null;
}

const statusIn = ({ data }: Phrase): Fall["how"] | undefined =>
  FALLS.find((status) => valueAt(data?.status, ["key"]) === `BM.Status.${status}`);

export const dramatic: Record<string, Staging> = {
  "BM.Condition.fells": (line) => dramaOfLine(line, statusIn(line)),
  "BM.Condition.kills": (line) => dramaOfLine(line, "dead"),
  "BM.Handover.died": (line) => dramaOfLine(line, "dead"),
};
