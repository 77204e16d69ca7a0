/* Saving an encounter writes its link on a page of the GM's journal. */
import { phrase, refuse } from "../core/refusal";
import { stableId } from "../core/text";
import { defineCommand } from "../engine/commands/command";
import { textInput } from "../engine/commands/inputs";
import { draftTextPage } from "../models/journals";
import { sheetOf } from "../foundry/adapter";
import { t } from "../foundry/i18n";
import { linkSource } from "../ui/link-text";
import { encounterIn } from "./members";
import type { Words } from "./rules/write";

const JOURNAL = stableId("encounters");

export const wordsOfLinks = (): Words => ({
  hidden: t("BM.Encounter.Word.hidden"),
  surprised: t("BM.Encounter.Word.surprised"),
  party: t("BM.Encounter.Word.party"),
  neutral: t("BM.Encounter.Word.neutral"),
  aspect: t("BM.Encounter.Word.aspect"),
  debate: t("BM.Encounter.Word.debate"),
  partySurprised: t("BM.Encounter.Word.partySurprised"),
});

export const linkText = (text: string, name: string): string =>
  linkSource({ tag: t("BM.Encounter.Word.tag"), text, label: name });

export const saveEncounter = defineCommand(
  "saveEncounter",
  { by: "gm", input: { text: textInput, name: textInput } },
  (draft, { text, name }) => {
    if (!name) refuse("encounter.unnamed");
    encounterIn(text);
    const journal = { id: JOURNAL, name: t("BM.Encounter.journal"), isPublic: false };
    const paragraphs = [linkText(text, name), t("BM.Encounter.pageHint")];
    draftTextPage(draft, journal, { name, paragraphs });
    draft.notice(phrase("BM.Encounter.saved", { name, journal: journal.name }), { for: "gm" });
  },
);

/** A page has the id of the command that wrote it. */
export function showSaved(pageId: string): void {
  const journal = game.journal.get(JOURNAL);
  if (journal) void sheetOf(journal)?.render({ force: true, pageId });
}
