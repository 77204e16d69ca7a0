import * as v from "valibot";
import { combatantOf } from "../../platform/combat/models";
import { isData } from "../../platform/core/data";
import { readSceneFlag } from "../../platform/engine/store/scene-flags";
import { activeScene, NO_SCENE } from "../../platform/foundry/scenes";
import type { Aspect } from "../rules/rolling/roller";
import { sceneAspectId } from "../rules/scene-aspects";

export const ASPECTS_FLAG = "aspects";

const written = v.object({
  id: v.string(),
  name: v.string(),
  score: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(5)),
  flaw: v.boolean(),
  /** An encounter brought it, and it goes when the fight ends. */
  fleeting: v.optional(v.boolean(), false),
});

// Scenes have no data model: their aspects are a flag, which anything may have written.
const schema = v.object({ list: v.fallback(v.array(written), () => []) });

export type SceneAspects = v.InferOutput<typeof schema>;

export const cleanAspects = (stored: unknown): SceneAspects =>
  v.parse(schema, isData(stored) ? stored : {});

export const aspectsOfScene = (scene: string): SceneAspects["list"] =>
  cleanAspects(readSceneFlag(scene, ASPECTS_FLAG)).list;

/** The scene of an actor's fight, or else of its unlinked token, or else the active one. Every tab finds the same. */
function sceneOf(actor: Actor): string {
  const scene = actor.token?.parent ?? activeScene();
  return combatantOf(actor)?.combat.sceneUuid ?? scene?.uuid ?? NO_SCENE;
}

/** The aspects of the place where an actor is. */
export const aspectsAround = (actor: Actor): Aspect[] =>
  aspectsOfScene(sceneOf(actor)).map(({ id, name, score, flaw }) => ({
    id: sceneAspectId(id),
    name,
    score,
    flaw,
    blood: 0,
  }));
