import * as v from "valibot";
import { CombatModel } from "../../platform/combat/models";
import { isData } from "../../platform/core/data";
import { readSceneFlag } from "../../platform/engine/store/scene-flags";
import { findDocument, type Doc } from "../../platform/foundry/adapter";
import { modelsIn } from "../../platform/models/lookup";
import { MetalActor } from "../actors/metal-actor";
import { exalOf, type DecayInput } from "../rules/exal";
import { LASTING } from "../rules/fluid";
import { MAX_DICE } from "../rules/pool";

// Scenes have no data model: the exal is a flag, which anything may have written.
const schema = v.object({
  version: v.fallback(v.number(), 1),
  dice: v.fallback(v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MAX_DICE)), 0),
  lasting: v.fallback(v.array(v.picklist(LASTING)), () => []),
  pocket: v.fallback(v.boolean(), false),
  pole: v.fallback(v.boolean(), false),
  /** The active powers triggered this passe. */
  feeds: v.fallback(v.array(v.object({ id: v.string(), actor: v.string() })), () => []),
  /** The UUID of the actor who last fed the exal before this passe. */
  fedBy: v.fallback(v.string(), ""),
  /** The UUIDs of all who have fed the exal, and so are in its zone even with no token. */
  feeders: v.fallback(v.array(v.string()), () => []),
});

export type Exal = v.InferOutput<typeof schema>;

export function cleanExal(stored: unknown): Exal {
  const exal = v.parse(schema, isData(stored) ? stored : {});
  return { ...exal, ...exalOf(exal.dice, [...new Set(exal.lasting)]) };
}

export const readExal = (scene: string): Exal => cleanExal(readSceneFlag(scene, "exal"));

export function sceneNamed(uuid: string): Scene | null {
  const scene = findDocument(uuid);
  return scene instanceof Scene ? scene : null;
}

function feedersOf(scene: string): Doc[] {
  const { feeders, feeds, fedBy } = readExal(scene);
  const uuids = [...feeders, ...feeds.map(({ actor }) => actor), fedBy];
  return uuids.flatMap((uuid) => findDocument(uuid) ?? []);
}

/** Who is in the zone: the scene's tokens, its combatants and whoever fed its exal; with no token, the players' characters too. */
export function actorsIn(scene: string): MetalActor[] {
  const tokens = sceneNamed(scene)?.tokens.map(({ actor }) => actor) ?? [];
  const fighters = modelsIn(game.combats, CombatModel)
    .filter(({ sceneUuid }) => tokens.length === 0 || sceneUuid === scene)
    .flatMap(({ actors }) => actors);
  const party = tokens.length ? [] : game.actors.filter(({ hasPlayerOwner }) => hasPlayerOwner);
  return modelsIn(new Set([...tokens, ...fighters, ...party, ...feedersOf(scene)]), MetalActor);
}

/** What the end of this passe starts from. */
export function passeOf(scene: string, { dice, lasting, pole, feeds }: Exal): DecayInput {
  const powerActive =
    feeds.length > 0 ||
    (dice > 0 && actorsIn(scene).some(({ maintained }) => maintained.length > 0));
  return { dice, lasting, pole, powerActive };
}
