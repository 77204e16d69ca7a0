/* The lines of notices, as cards store them and as `game.user` reads them. */
import * as v from "valibot";
import { parseJson, phraseSchema } from "../core/json";
import { say } from "../foundry/i18n";
import { readsLine, type NoticeLine } from "../secrecy/notices";

const storedLines = v.array(
  v.object({
    phrase: phraseSchema,
    about: v.optional(v.string()),
    secret: v.optional(v.boolean()),
    keptFor: v.optional(v.array(v.string())),
  }),
);

export const parseLines = (stored: string): NoticeLine[] => parseJson(storedLines, stored) ?? [];

/** The lines, stored as JSON, that `game.user` may read. */
export const readableLines = (stored: string): NoticeLine[] =>
  parseLines(stored).filter((line) => readsLine(game.user, line));

export interface LineView {
  text: string;
  secret: boolean;
}

export const visibleLines = (stored: string): LineView[] =>
  readableLines(stored).map(({ phrase, secret = false }) => ({ text: say(phrase), secret }));
