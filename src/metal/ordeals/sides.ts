/* Which actors stand on the two sides of an opposed ordeal. */
import type { Data } from "../../platform/core/data";
import { labelKey } from "../../platform/import/rules/words";
import { findModel, selectedActors } from "../../platform/models/lookup";
import { preselected } from "../../platform/targeting/actors-form";
import { candidatesView, type CandidatesView } from "../../platform/targeting/candidates";
import { party } from "../actors/character";
import { MetalActor } from "../actors/metal-actor";
import type { SelectOptions } from "../rolls/labels";
import type { Ordeal } from "../rules/ordeal";
import { SIDES, type SideName } from "./form-fields";

export const namesIn = ({ near, far }: CandidatesView): SelectOptions =>
  Object.fromEntries([...near, ...far].map(({ uuid, name }) => [uuid, name]));

export const namedIn = ({ test }: Ordeal, side: SideName): string =>
  (test.kind === "opposed" && test.sides[SIDES.indexOf(side)]?.name) || "";

const ARTICLE = /^(?:le|la|les|l|une?|the|an?) /;
const TOKEN_NUMBER = / \d+$/;

const nameKey = (name: string): string => labelKey(name).replace(ARTICLE, "");

/** The UUID of the actor that goes by a name. « le garde » finds « Garde 2 » in the fight or on the map before « Garde » elsewhere. */
function actorNamed(name: string): string | undefined {
  const { near, far } = candidatesView({});
  const key = nameKey(name);
  const [found] = [near, far].flatMap((actors) => [
    ...actors.filter((actor) => nameKey(actor.name) === key),
    ...actors.filter((actor) => nameKey(actor.name).replace(TOKEN_NUMBER, "") === key),
  ]);
  return found?.uuid;
}

export const missingOpponents = (ordeal: Ordeal): string[] =>
  SIDES.map((side) => namedIn(ordeal, side)).filter((name) => name && !actorNamed(name));

/** A side that the ordeal names is that actor, or nobody. Otherwise the selected token opposes the targeted one. */
export function likelySides(ordeal: Ordeal): Data {
  const actors = namesIn(candidatesView({}));
  const named = SIDES.map((side) => {
    const name = namedIn(ordeal, side);
    return name ? (actorNamed(name) ?? "") : undefined;
  });
  const likely = [...selectedActors(), ...preselected(MetalActor), ...party()].map(
    ({ uuid }) => uuid,
  );
  const others = [...new Set([...likely, ...Object.keys(actors)])].filter(
    (uuid) => uuid in actors && !named.includes(uuid),
  );
  const [firstActor, secondActor] = named.map((uuid) => uuid ?? others.shift() ?? "");
  return { firstActor, secondActor };
}

/** A link names the GM's own actors, and leaves the players' side open. */
export function opponentName(uuid: string): string {
  const isPlayers = findModel(uuid, MetalActor)?.parent.hasPlayerOwner;
  return isPlayers ? "" : (namesIn(candidatesView({}))[uuid] ?? "");
}
