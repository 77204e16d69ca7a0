import * as v from "valibot";
import { CardModel } from "../cards/card-model";
import { recentCards } from "../cards/recent";
import { refuse } from "../core/refusal";
import { defineCommand } from "../engine/commands/command";
import { enqueue, onTakingLead } from "../engine/relay/leader";
import { createDocument, hooks, redrawMessage } from "../foundry/adapter";
import { t } from "../foundry/i18n";
import { defineSetting } from "../foundry/settings";
import { remember, rememberedText } from "../foundry/user-flags";
import { gmIds, hasBody, modelIn } from "../models/lookup";
import { worldRuleset } from "../models/rulesets";
import { packLanguage } from "../packs/names";
import { addToActorList, type ListButton } from "../ui/scene-controls";
import { showChat } from "../ui/sidebar";
import { DemoCard, watchDemo } from "./guide";
import { importDemo, postDemoCard } from "./import-demo";
import { demoFight } from "./steps";

const welcomed = defineSetting<boolean>("welcomed", false, { hidden: true });
const welcomePlayers = defineSetting<boolean>("welcomePlayers", true);

/** The button that opens the ruleset's guided creation, if it has one. */
let creation: ListButton | null = null;

/** The player's assigned character, else the first that they own. */
function ownCharacter(): Actor | undefined {
  if (game.user.isGM) return undefined;
  const owned = game.actors.filter((actor) => actor.isOwner && hasBody(actor));
  return owned.find((actor) => actor === game.user.character) ?? owned[0];
}

interface WelcomeView {
  creation: ListButton | null;
  ruleset: string;
  language: string;
  character: { uuid: string; name: string; img: string | null } | null;
}

/** Greets the GMs of a new world with the demo fight, or a player with their character or the way to make one. */
export class WelcomeCard extends CardModel {
  get template(): string {
    return "platform/welcome/card";
  }

  view(): WelcomeView {
    const actor = ownCharacter();
    return {
      creation,
      ruleset: t(`BM.Ruleset.${worldRuleset().id}`),
      language: packLanguage(),
      character: actor ? { uuid: actor.uuid, name: actor.name, img: actor.img } : null,
    };
  }

  participants(): string[] {
    return [];
  }
}

/** What decides which character a player's welcome shows, and how. */
const CHARACTER_FIELDS = ["ownership", "character", "name", "img"];

/** Draws a player's welcome again as they gain or lose a character. */
function followCharacter(): void {
  function redrawWelcome(): void {
    for (const card of recentCards()) if (card instanceof WelcomeCard) redrawMessage(card.parent);
  }
  for (const hook of ["createActor", "deleteActor"]) hooks().on(hook, redrawWelcome);
  for (const hook of ["updateActor", "updateUser"])
    hooks().on(hook, (_document: unknown, changes: object) => {
      if (CHARACTER_FIELDS.some((field) => field in changes)) redrawWelcome();
    });
}

// Imports the demo fight. It is a command so that the clicks of two GMs are queued rather than raced.
export const importDemoCommand = defineCommand(
  "importDemo",
  { by: "gm", input: { language: v.picklist(["fr", "en"]) } },
  async (_draft, { language }) => {
    if (!(await importDemo(worldRuleset().id, language))) refuse("demoPresent");
  },
);

async function postWelcome(whisper: string[]): Promise<void> {
  const content = t("TYPES.ChatMessage.welcome");
  await createDocument("ChatMessage", { type: "welcome", content, whisper });
}

/** A new world is offered the demo fight. One that was made with it is led through it. */
async function welcomeGms(): Promise<void> {
  if (welcomed.get() || (game.actors.size > 0 && !demoFight())) return;
  await welcomed.set(true);
  await (demoFight() ? postDemoCard(worldRuleset().id) : postWelcome(gmIds()));
}

/** A player's own tab greets them, so that it needs no GM. */
async function welcomePlayer(): Promise<void> {
  if (game.user.isGM || !welcomePlayers.get() || rememberedText("welcomed")) return;
  await Promise.all([remember("welcomed", "yes"), postWelcome([game.user.id])]);
}

/** Puts a ruleset's guided creation on the welcome cards and at the top of everyone's list of actors. */
export function offerCreation(button: ListButton): void {
  creation = button;
  hooks().on("renderActorDirectory", (_directory: object, list: HTMLElement) =>
    addToActorList(list, button),
  );
}

export function registerWelcome(): void {
  onTakingLead(() => enqueue(welcomeGms));
  Hooks.once("ready", () => {
    if (game.user.isGM) watchDemo();
    else followCharacter();
    void welcomePlayer();
  });
  Hooks.on("createChatMessage", (message) => {
    const card = modelIn(message, WelcomeCard) ?? modelIn(message, DemoCard);
    if (card?.isReadableBy(game.user)) void showChat();
  });
}
