/**
 * Stands for a scene's UUID in a world that has no scene. The flags of this scene live in a setting. Cards store this
 * value.
 */
export const NO_SCENE = "Offstage";

let lastActiveId = "";

/** The active scene. The list of scenes is walked only when another has become active. */
export function activeScene(): Scene | undefined {
  const last = game.scenes.get(lastActiveId);
  const scene = last?.active ? last : game.scenes.find(({ active }) => active);
  lastActiveId = scene?.id ?? "";
  return scene;
}

/** The scene that this tab shows; with the canvas turned off, the active one. */
export const sceneInView = (): Scene | undefined => canvas.scene ?? activeScene();

/** The UUID of the scene that this tab shows, or `NO_SCENE`. */
export const viewedScene = (): string => sceneInView()?.uuid ?? NO_SCENE;
