import * as v from "valibot";
import { checkObject } from "../core/public";
import { phrase, refuse } from "../core/refusal";
import { defineCommand } from "../engine/commands/command";
import { parseInput, textInput } from "../engine/commands/inputs";
import { notifyOnRefusal, t } from "../foundry/i18n";
import { storedLine } from "../secrecy/notices";
import { eveningClosing } from "./closing";
import { draftPage, lastEvening } from "./journal";
import { defaultTitle, tell } from "./telling";
import { deedsOfLines, untoldDeeds } from "./untold";

/** A page's text as the GM left it, with a paragraph on each line. A text of this name may be long. */
const pageInput = v.object({ notes: v.string() });

const paragraphsIn = ({ notes }: { notes: string }): string[] =>
  notes
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);

export const endEvening = defineCommand(
  "endEvening",
  {
    by: "gm",
    input: {
      name: textInput,
      /** The id of the last evening that the sender knew of, so that two GMs end this one once. */
      after: v.string(),
      players: pageInput,
      gm: pageInput,
      /** The time of the last deed that these texts were drawn from. */
      until: v.number(),
      closing: v.optional(v.record(v.string(), v.union([v.string(), v.boolean()])), {}),
    },
  },
  (draft, { name, after, until, closing, ...texts }) => {
    if (after !== (lastEvening()?.id ?? "")) refuse("eveningEnded");
    const title = name || defaultTitle();
    draft.notice(phrase("BM.Chronicle.written", { title }), { for: "everyone" });
    eveningClosing().play(draft, closing);

    const ending = tell(deedsOfLines(draft.lines.map(storedLine)), draft.sender);
    const told = [...paragraphsIn(texts.players), ...ending.players];
    const paragraphs = told.length > 0 ? told : [t("BM.Chronicle.quiet")];
    draftPage(draft, "players", { title, paragraphs, until });
    const kept = [...paragraphsIn(texts.gm), ...ending.gm];
    if (kept.length > 0) draftPage(draft, "gm", { title, paragraphs: kept, until });
  },
);

interface EveningSoFar {
  after: string;
  until: number;
  players: { notes: string };
  gm: { notes: string };
}

/** What `endEvening` would be sent, if the GM changed no word. */
export function eveningSoFar(): EveningSoFar {
  const { deeds, until } = untoldDeeds();
  const { players, gm } = tell(deeds, game.user);
  return {
    after: lastEvening()?.id ?? "",
    until,
    players: { notes: players.join("\n\n") },
    gm: { notes: gm.join("\n\n") },
  };
}

/** `endEvening` of each ruleset's API: the page alone, with no window. */
export async function writeChronicle(input: { title?: string } = {}): Promise<string | null> {
  checkObject(input);
  return notifyOnRefusal(() => {
    if (!game.user.isGM) refuse("gmOnly");
    const { title } = parseInput({ title: textInput }, input);
    return endEvening({ ...eveningSoFar(), name: title });
  });
}
