import { signed } from "../../platform/core/numbers";
import type { EncounterRules } from "../../platform/encounters/ruleset";
import { party } from "../actors/character";
import { gaugeEncounter } from "../forecast/controls";
import { putAspect, sceneAspectIn } from "../scene-aspects/commands";
import { aspectsOfScene } from "../scene-aspects/model";

export const metalEncounters: EncounterRules = {
  party: () => party().map(({ parent }) => parent),
  aspects: {
    of: (scene) =>
      aspectsOfScene(scene).map(
        ({ name, score, flaw }) => `${name} ${signed(flaw ? -score : score)}`,
      ),
    check: (text) => void sceneAspectIn(text),
    add: (draft, scene, text) => putAspect(draft, scene, sceneAspectIn(text), { fleeting: true }),
  },
  debateMode: "social",
  gauge: gaugeEncounter.name,
};
