import { activeScene } from "../../platform/foundry/scenes";
import { findModel } from "../../platform/models/lookup";
import { FighterModel } from "./fighter";

const UNITS = [
  { written: /^(m|m[eè]t(re|er)s?)\.?$/i, metres: 1 },
  { written: /^(ft|feet|foot|pi|pieds?)\.?$/i, metres: 0.3048 },
  { written: /^(yds?|yards?)\.?$/i, metres: 0.9144 },
];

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
  const { size, distance, units } = scene.grid;
  const unit = UNITS.find(({ written }) => written.test(units.trim()));
  if (!a || !b || !unit) return null;
  const across = (a.x - b.x) / size + (a.width - b.width) / 2;
  const down = (a.y - b.y) / size + (a.height - b.height) / 2;
  return Math.round(Math.hypot(across, down) * distance * unit.metres);
}
