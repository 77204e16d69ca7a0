/* What leads the GM through the demo: a card in the chat, and a prompt that keeps its current step in sight. */
import { CardModel } from "../cards/card-model";
import { template } from "../core/system";
import { booleanInput } from "../engine/commands/inputs";
import { hooks, redrawMessage } from "../foundry/adapter";
import { t } from "../foundry/i18n";
import { viewedScene } from "../foundry/scenes";
import { remember, rememberedText } from "../foundry/user-flags";
import { worldRuleset } from "../models/rulesets";
import { defineControl } from "../ui/controls";
import { watch } from "../ui/redraw";
import { SystemWindow } from "../ui/window";
import { demoId } from "./demo";
import { demoFight, progressView, type ProgressView } from "./steps";

/** The user flag that is set while the prompt is put away. */
const PUT_AWAY = "demoPromptPutAway";

interface GuideView extends ProgressView {
  /** What the ruleset says before the steps, and what it suggests after them. */
  words: { title: string; story: string; tips: string[] };
  isPromptShown: boolean;
}

function guideView(): GuideView {
  const { id } = worldRuleset();
  const progress = progressView();
  const isInView = progress.steps.length > 0 && demoFight()?.sceneUuid === viewedScene();
  return {
    ...progress,
    words: {
      title: t(`BM.Demo.${id}.title`),
      story: t(`BM.Demo.${id}.story`),
      tips: [t(`BM.Demo.${id}.playTip`), t(`BM.Demo.${id}.sheetTip`), t("BM.Demo.undoTip")],
    },
    isPromptShown: isInView && !rememberedText(PUT_AWAY),
  };
}

export class DemoCard extends CardModel {
  get template(): string {
    return "platform/welcome/demo-card";
  }

  view(): GuideView {
    return guideView();
  }

  participants(): string[] {
    return [];
  }
}

class DemoPrompt extends SystemWindow {
  static override DEFAULT_OPTIONS = {
    id: "bm-demo-prompt",
    window: { frame: false, positioned: false },
  };
  static override PARTS = { prompt: { template: template("platform/welcome/demo-prompt") } };

  protected view(): GuideView {
    return guideView();
  }
}

let prompt: DemoPrompt | undefined;
/** The view that was last drawn, as JSON. */
let drawn = "";

async function followDemo(): Promise<void> {
  if (!drawn && !demoFight()) return;
  const view = guideView();
  if (JSON.stringify(view) === drawn) return;
  drawn = JSON.stringify(view);
  const card = game.messages.get(demoId(worldRuleset().id));
  if (card) redrawMessage(card);
  if (view.isPromptShown) await (prompt ??= new DemoPrompt()).show();
  else await prompt?.close({ animate: false });
}

export const showDemoPrompt = defineControl("showDemoPrompt", { shown: booleanInput }, (input) =>
  Promise.all([remember(PUT_AWAY, input.shown ? "" : "yes"), followDemo()]),
);

/** To call on a GM's tab, once the game is ready. */
export function watchDemo(): void {
  const follow = (): void => void followDemo();
  watch(follow);
  for (const hook of ["createCombat", "updateCombat", "deleteCombat", "updateCombatant"])
    hooks().on(hook, follow);
  follow();
}
