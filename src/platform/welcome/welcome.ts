import * as v from "valibot";
import { CardModel } from "../cards/card-model";
import { refuse } from "../core/refusal";
import { defineCommand } from "../engine/commands/command";
import { enqueue, onTakingLead } from "../engine/relay/leader";
import { createDocument } from "../foundry/adapter";
import { t } from "../foundry/i18n";
import { defineSetting } from "../foundry/settings";
import { gmIds, modelIn } from "../models/lookup";
import { worldRuleset } from "../models/rulesets";
import { popOutTracker, showChat } from "../ui/sidebar";
import { importDemo } from "./import-demo";

const welcomed = defineSetting<boolean>("welcomed", false, { hidden: true });

interface WelcomeView {
  ruleset: string;
  language: string;
}

/** Greets the GMs of a new world, and offers the demo fight. */
export class WelcomeCard extends CardModel {
  get template(): string {
    return "platform/welcome/card";
  }

  view(): WelcomeView {
    return {
      ruleset: t(`BM.Ruleset.${worldRuleset().id}`),
      language: game.i18n.lang === "fr" ? "fr" : "en",
    };
  }

  participants(): string[] {
    return [];
  }
}

// Imports the demo fight. It is a command so that the clicks of two GMs are queued rather than raced.
export const importDemoCommand = defineCommand(
  "importDemo",
  { by: "gm", input: { language: v.picklist(["fr", "en"]) } },
  async (draft, { language }) => {
    if (!(await importDemo(worldRuleset().id, language))) refuse("demoPresent");
    // The tracker's Start button is the next thing to press.
    if (draft.sender === game.user) await popOutTracker();
  },
);

async function welcome(): Promise<void> {
  if (welcomed.get() || game.actors.size > 0) return;
  await welcomed.set(true);
  await createDocument("ChatMessage", {
    type: "welcome",
    content: t("TYPES.ChatMessage.welcome"),
    whisper: gmIds(),
  });
}

export function registerWelcome(): void {
  onTakingLead(() => enqueue(welcome));
  Hooks.on("createChatMessage", (message) => {
    if (game.user.isGM && modelIn(message, WelcomeCard)) void showChat();
  });
}
