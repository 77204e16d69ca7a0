import { noteSettingChanged } from "../../platform/cards/recent";
import { valueAt } from "../../platform/core/data";
import { SYSTEM_ID } from "../../platform/core/system";
import type { Feature } from "../../platform/feature";
import { addSceneAspect, openSceneAspect, removeSceneAspect } from "./commands";
import { ASPECTS_FLAG } from "./model";

export const sceneAspects: Feature = {
  commands: [addSceneAspect, removeSceneAspect],
  controls: [openSceneAspect],
  offer() {
    // Any open card may offer a reroll with an aspect of the scene.
    Hooks.on("updateScene", (_scene, changes) => {
      if ("active" in changes || valueAt(changes, ["flags", SYSTEM_ID, ASPECTS_FLAG]))
        noteSettingChanged();
    });
  },
};
