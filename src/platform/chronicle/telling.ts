/* An evening's deeds in words: what every player knew, and the rest for the GM. */
import { withNames } from "../core/phrases";
import type { ActorName } from "../core/names";
import { withoutEnrichers } from "../core/text";
import { listed, plural, say, t } from "../foundry/i18n";
import { ANY_PLAYER, knowledgeOf, type Viewer } from "../secrecy/knowledge";
import type { Readers } from "./journal";
import type { Deed } from "./rules/deeds";
import { paragraphsOf, type Voice } from "./rules/paragraphs";

function voiceOf(viewer: Viewer): Voice {
  const known = (name: ActorName): string | null => knowledgeOf(name, viewer).name;
  const naming = (name: ActorName): string => known(name) ?? plural("BM.Chronicle.strangers", 1);
  return {
    say: (text) => withoutEnrichers(say(withNames(text, naming))),
    list(actors) {
      const names = actors.flatMap((name) => known(name) ?? []);
      const strangers = actors.length - names.length;
      return listed(strangers ? [...names, plural("BM.Chronicle.strangers", strangers)] : names);
    },
  };
}

/** The paragraphs of each page, in this tab's language. The GM's also has what players read under another name. */
export function tell(deeds: readonly Deed[], gm: User): Record<Readers, string[]> {
  const [toPlayers, toGm] = [voiceOf(ANY_PLAYER), voiceOf(gm)];
  const isKept = ({ secret, phrase }: Deed): boolean =>
    secret === true || toPlayers.say(phrase) !== toGm.say(phrase);
  const known = deeds.filter(({ secret }) => !secret);
  return { players: paragraphsOf(known, toPlayers), gm: paragraphsOf(deeds.filter(isKept), toGm) };
}

export const defaultTitle = (): string =>
  t("BM.Chronicle.defaultTitle", {
    date: new Date().toLocaleDateString(game.i18n.lang, { dateStyle: "long" }),
  });
