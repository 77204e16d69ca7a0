import * as v from "valibot";
import { CardModel } from "../cards/card-model";
import { refuse } from "../core/refusal";
import { defineCommand } from "../engine/commands/command";
import { enqueue, onTakingLead } from "../engine/relay/leader";
import { createDocument, hooks } from "../foundry/adapter";
import { t } from "../foundry/i18n";
import { defineSetting } from "../foundry/settings";
import { remember, rememberedText } from "../foundry/user-flags";
import { gmIds, hasBody, modelIn } from "../models/lookup";
import { worldRuleset } from "../models/rulesets";
import { packLanguage } from "../packs/names";
import { addToActorList, type ListButton } from "../ui/scene-controls";
import { popOutTracker, showChat } from "../ui/sidebar";
import { importDemo } from "./import-demo";

const welcomed = defineSetting<boolean>("welcomed", false, { hidden: true });
const welcomePlayers = defineSetting<boolean>("welcomePlayers", true);

/** The button that opens the ruleset's guided creation, if it has one. */
let creation: ListButton | null = null;

interface WelcomeView {
  creation: ListButton | null;
  ruleset: string;
  language: string;
}

/** Greets the GMs of a new world with the demo fight, or a player who has no character. */
export class WelcomeCard extends CardModel {
  get template(): string {
    return "platform/welcome/card";
  }

  view(): WelcomeView {
    return {
      creation,
      ruleset: t(`BM.Ruleset.${worldRuleset().id}`),
      language: packLanguage(),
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

async function postWelcome(whisper: string[]): Promise<void> {
  const content = t("TYPES.ChatMessage.welcome");
  await createDocument("ChatMessage", { type: "welcome", content, whisper });
}

async function welcomeGms(): Promise<void> {
  if (welcomed.get() || game.actors.size > 0) return;
  await welcomed.set(true);
  await postWelcome(gmIds());
}

/** A player's own tab greets them, so that it needs no GM. */
async function welcomePlayer(): Promise<void> {
  if (game.user.isGM || !welcomePlayers.get() || rememberedText("welcomed")) return;
  if (game.actors.some((actor) => actor.isOwner && hasBody(actor))) return;
  await Promise.all([remember("welcomed", "yes"), postWelcome([game.user.id])]);
}

/** Puts a ruleset's guided creation on the welcome cards and at the top of everyone's list of actors. */
export function offerCreation(button: ListButton): void {
  creation = button;
  hooks().on("renderActorDirectory", (_directory: object, list: HTMLElement) =>
    addToActorList(list, button),
  );
  Hooks.once("ready", () => void welcomePlayer());
}

export function registerWelcome(): void {
  onTakingLead(() => enqueue(welcomeGms));
  Hooks.on("createChatMessage", (message) => {
    if (modelIn(message, WelcomeCard)?.isReadableBy(game.user)) void showChat();
  });
}
