import { valueAt } from "../../core/data";
import { SYSTEM_ID } from "../../core/system";
import { documentStore } from "./document-store";

/** One of the system's flags on a scene, which may be `NO_SCENE`. */
export function readSceneFlag(scene: string, key: string): unknown {
  return valueAt(documentStore.read(scene), ["flags", SYSTEM_ID, key]);
}
