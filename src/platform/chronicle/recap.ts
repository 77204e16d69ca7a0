/* « La dernière fois… »: the card that opens an evening on the chronicle's last page. */
import * as v from "valibot";
import { CardModel } from "../cards/card-model";
import { messagesInOrder } from "../cards/chat-order";
import { refuse } from "../core/refusal";
import { enqueue, onTakingLead } from "../engine/relay/leader";
import { createDocument, hooks, redrawMessage, sheetOf } from "../foundry/adapter";
import { t } from "../foundry/i18n";
import { text, withFields } from "../models/fields";
import { modelIn, modelsIn } from "../models/lookup";
import { defineControl } from "../ui/controls";
import { showChat } from "../ui/sidebar";
import { lastEvening, playersPage } from "./journal";
import { untoldDeeds } from "./untold";

/** How much of the page the card shows, in characters. */
const LONGEST_EXCERPT = 700;

interface RecapView {
  /** Null once the page is deleted, or closed to this user. */
  page: { id: string; title: string; paragraphs: string[] } | null;
}

function readablePage(id: string): JournalEntryPage | undefined {
  const page = playersPage(id);
  return page?.testUserPermission(game.user, "OBSERVER") ? page : undefined;
}

/** The start of a page as plain paragraphs, less its secret blocks. A link leaves its label. */
function excerptOf(html: string): string[] {
  const { body } = new DOMParser().parseFromString(html, "text/html");
  for (const secret of body.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
  for (const block of body.querySelectorAll("p, li, br, h1, h2, h3, h4")) block.after("\n");
  const whole = body.textContent.replace(/@\w+\[[^\]]*\](?:\{([^}]*)\})?/g, "$1").trim();
  const shown =
    whole.length > LONGEST_EXCERPT
      ? `${whole.slice(0, LONGEST_EXCERPT).replace(/\s+\S*$/, "")}…`
      : whole;
  return shown.split("\n").filter((line) => line.trim());
}

/** It stores no text, and so follows what the GM rewrites or hides. */
export class RecapCard extends withFields(CardModel, { page: text() }) {
  get template(): string {
    return "platform/chronicle/recap";
  }

  participants(): string[] {
    return [];
  }

  view(): RecapView {
    const page = readablePage(this.page);
    if (!page) return { page: null };
    const paragraphs = excerptOf(page.text.content ?? "");
    return { page: { id: this.page, title: page.name, paragraphs } };
  }
}

export const readChronicle = defineControl("readChronicle", { page: v.string() }, ({ page }) => {
  const journal = readablePage(page)?.parent ?? refuse("documentGone");
  void sheetOf(journal)?.render({ force: true, pageId: page });
});

const recaps = (): RecapCard[] => modelsIn(messagesInOrder(), RecapCard);

/** Recalls an evening, unless the chat already does, or blows have been traded since. */
async function recall(page: string | undefined): Promise<void> {
  if (!page || page !== lastEvening()?.id || recaps().some((card) => card.page === page)) return;
  if (untoldDeeds().deeds.some(({ topic }) => topic === "clash")) return;
  const content = t("TYPES.ChatMessage.recap");
  await createDocument("ChatMessage", { type: "recap", system: { page }, content });
}

function showIfRecap(message: ChatMessage | undefined): void {
  if (modelIn(message, RecapCard)) void showChat();
}

function redrawRecaps(): void {
  for (const { parent } of recaps()) redrawMessage(parent);
}

export function registerRecap(): void {
  // An evening that is ended while this tab is open is tonight's.
  let endedBeforeLoading: string | undefined;
  Hooks.once("ready", () => {
    endedBeforeLoading = lastEvening()?.id;
    showIfRecap(messagesInOrder().at(-1));
  });
  onTakingLead(() => enqueue(() => recall(endedBeforeLoading)));
  Hooks.on("createChatMessage", showIfRecap);
  for (const document of ["JournalEntry", "JournalEntryPage"])
    for (const action of ["update", "delete"]) hooks().on(`${action}${document}`, redrawRecaps);
}
