import { flagOf, holderOf } from "./document-store";

/** One of the system's flags on a scene, which may be `NO_SCENE`. */
export const readSceneFlag = (scene: string, key: string): unknown => flagOf(holderOf(scene), key);
