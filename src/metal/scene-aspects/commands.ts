import * as v from "valibot";
import { signed } from "../../platform/core/numbers";
import { phrase, refuse } from "../../platform/core/refusal";
import { parseWhole } from "../../platform/core/typed-numbers";
import { defineCommand } from "../../platform/engine/commands/command";
import type { CommandDraft } from "../../platform/engine/commands/command-draft";
import { booleanInput, entryInput, textInput } from "../../platform/engine/commands/inputs";
import { t } from "../../platform/foundry/i18n";
import { activeScene, NO_SCENE } from "../../platform/foundry/scenes";
import { defineControl } from "../../platform/ui/controls";
import { prompt } from "../../platform/ui/prompt";
import { readAspect } from "../rules/scene-aspects";
import { ASPECTS_FLAG, aspectsOfScene, cleanAspects, type SceneAspects } from "./model";

const editAspects = (draft: CommandDraft, scene: string): SceneAspects =>
  draft.flag(scene, ASPECTS_FLAG, cleanAspects);

const isInPlay = (scene: string): boolean => scene === (activeScene()?.uuid ?? NO_SCENE);

/** What the GM writes on a scene that is not the active one is preparation, and is not announced. */
const audienceFor = (scene: string): { for: "everyone" } | { for: "gm" } =>
  isInPlay(scene) ? { for: "everyone" } : { for: "gm" };

type NewAspect = Omit<SceneAspects["list"][number], "id" | "fleeting">;

const USUAL_SCORE = 2;

/** Reads an aspect such as « Nuit noire 2 ». A score at the end of `text` wins over `score`. */
export function sceneAspectIn(
  text: string,
  { score = String(USUAL_SCORE), flaw = false } = {},
): NewAspect {
  const read = readAspect(text);
  if (!read.name) refuse("sceneAspectNeedsName");
  return {
    name: read.name,
    score: parseWhole(phrase("BM.SceneAspect.score"), String(read.score ?? score), 1, 5),
    flaw: read.flaw || flaw,
  };
}

/** An aspect of the same name is replaced, and stays after the fight if either would. */
export function putAspect(
  draft: CommandDraft,
  scene: string,
  aspect: NewAspect,
  { fleeting = false } = {},
): void {
  const { list } = editAspects(draft, scene);
  const namesake = list.find(({ name }) => name.toLowerCase() === aspect.name.toLowerCase());
  if (namesake) Object.assign(namesake, aspect, { fleeting: fleeting && namesake.fleeting });
  else list.push({ id: draft.newId(), ...aspect, fleeting });
}

export function endFleetingAspects(draft: CommandDraft, scene: string): void {
  if (!aspectsOfScene(scene).some(({ fleeting }) => fleeting)) return;
  const aspects = editAspects(draft, scene);
  aspects.list = aspects.list.filter(({ fleeting }) => !fleeting);
}

export const addSceneAspect = defineCommand(
  "metal.addSceneAspect",
  {
    by: "gm",
    input: { scene: v.string(), name: textInput, score: entryInput, flaw: booleanInput },
  },
  (draft, input) => {
    const { name, score, flaw } = sceneAspectIn(input.name, input);
    putAspect(draft, input.scene, { name, score, flaw });
    draft.notice(
      phrase("BM.SceneAspect.added", { name, score: signed(flaw ? -score : score) }),
      audienceFor(input.scene),
    );
  },
);

export const removeSceneAspect = defineCommand(
  "metal.removeSceneAspect",
  { by: "gm", input: { scene: v.string(), aspect: v.string() } },
  (draft, { scene, aspect }) => {
    const aspects = editAspects(draft, scene);
    const { name } = aspects.list.find(({ id }) => id === aspect) ?? refuse("aspectGone");
    aspects.list = aspects.list.filter(({ id }) => id !== aspect);
    draft.notice(phrase("BM.SceneAspect.removed", { name }), audienceFor(scene));
  },
);

export const openSceneAspect = defineControl(
  "metal.openSceneAspect",
  { scene: v.string() },
  ({ scene }) =>
    prompt({
      title: t("BM.SceneAspect.title"),
      hint: t(isInPlay(scene) ? "BM.SceneAspect.hint" : "BM.SceneAspect.hintElsewhere"),
      action: t("BM.SceneAspect.add"),
      fields: [
        { name: "name", label: t("BM.SceneAspect.name"), value: "" },
        { name: "score", label: t("BM.SceneAspect.score"), value: USUAL_SCORE },
        { name: "flaw", label: t("BM.SceneAspect.flaw"), value: false },
      ],
      submit: ({ name, score, flaw }) =>
        addSceneAspect({ scene, name: String(name), score: String(score), flaw: flaw === true }),
    }),
);
