import { activeScene } from "../../platform/foundry/scenes";
import { findModel } from "../../platform/models/lookup";
import { tokenDistance } from "../../platform/targeting/distance";
import { metresPerUnit } from "../../platform/targeting/rules/units";
import { FighterModel } from "./fighter";

/** An actor's token on a scene. Null if it has none, or several, since nothing says which of them is meant. */
function onlyTokenOf(actor: Actor, scene: Scene): TokenDocument | null {
  if (actor.token) return actor.token.parent === scene ? actor.token : null;
  const [token, another] = scene.tokens.filter(
    ({ actorLink, actorId }) => actorLink && actorId === actor.id,
  );
  return token && !another ? token : null;
}

/**
 * The distance in whole metres between the centres of two fighters' tokens. Null if they share no scene, or its unit is
 * unknown.
 */
export function distanceBetween(from: string, to: string): number | null {
  const [first, second] = [from, to].map((uuid) => findModel(uuid, FighterModel)?.parent);
  const scene = first?.token?.parent ?? second?.token?.parent ?? activeScene();
  if (!first || !second || !scene) return null;
  const [a, b] = [onlyTokenOf(first, scene), onlyTokenOf(second, scene)];
  const scale = metresPerUnit(scene.grid.units);
  return a && b && scale ? Math.round(tokenDistance(scene, a, b) * scale) : null;
}
