/* From an evening's deeds, in order, to the sentences of its page. */
import { isSame } from "../../core/data";
import type { ActorName } from "../../core/names";
import { isActorName } from "../../core/phrases";
import { phrase, type Phrase, type PhraseData } from "../../core/refusal";
import type { Deed, Topic } from "./deeds";

/** How one reader's page is worded. */
export interface Voice {
  say(text: Phrase): string;
  /** Several actors, as « Ragnar et Ysolde ». */
  list(names: ActorName[]): string;
}

interface Sentence {
  deed: Deed;
  /** Those whom a clash gathers, or whom a sentence tells together. */
  actors: ActorName[];
  times: number;
}

/** Outside a fight, deeds of one theme share a paragraph. */
const THEMES: Record<Topic, string> = {
  fightStart: "blows",
  clash: "blows",
  wound: "blows",
  death: "blows",
  fluid: "blows",
  fightEnd: "blows",
  bearer: "story",
  story: "story",
  loot: "loot",
  experience: "experience",
};

const dataOf = ({ phrase: { data = {} } }: Deed): PhraseData => data;

/** The UUID of the actor that a deed befalls. */
export function subjectOf(deed: Deed): string | null {
  const { name } = dataOf(deed);
  return isActorName(name) ? name.actor : null;
}

function passagesOf(deeds: readonly Deed[]): Deed[][] {
  const passages: Deed[][] = [];
  let isFighting = false;
  let theme = "";
  for (const deed of deeds) {
    const { topic } = deed;
    // The end of a fight whose start is on another page, or that two cards have told.
    if (topic === "fightEnd" && !isFighting) continue;
    if (topic === "fightStart" || (!isFighting && THEMES[topic] !== theme)) passages.push([]);
    passages.at(-1)?.push(deed);
    isFighting = topic === "fightStart" || (isFighting && topic !== "fightEnd");
    theme = topic === "fightEnd" ? "" : THEMES[topic];
  }
  return passages;
}

const differsOnlyByName = (a: Deed, b: Deed): boolean =>
  a.phrase.key === b.phrase.key && isSame({ ...dataOf(a), name: "" }, { ...dataOf(b), name: "" });

function gather(sentence: Sentence, named: (PhraseData[string] | undefined)[]): void {
  for (const name of named.filter(isActorName))
    if (!sentence.actors.some(({ actor }) => actor === name.actor)) sentence.actors.push(name);
}

/** Whether a sentence, which is not a repeated one, can tell the same deed of one more actor. */
const takesOneMore = ({ deed: told, actors, times }: Sentence, deed: Deed): boolean =>
  deed.together !== undefined &&
  differsOnlyByName(told, deed) &&
  times === actors.length &&
  !actors.some(({ actor }) => actor === subjectOf(deed));

/** The earlier sentence that a deed only adds to. Blows repeat all through a fight; anything else, only at once. */
function sentenceToJoin(sentences: Sentence[], deed: Deed): Sentence | undefined {
  if (deed.topic === "clash") return sentences.find((each) => each.deed.topic === "clash");
  const earlier = deed.topic === "wound" ? sentences : sentences.slice(-1);
  const repeated = earlier.find(
    (each) => each.actors.length < 2 && isSame(each.deed.phrase, deed.phrase),
  );
  const last = sentences.at(-1);
  return repeated ?? (last && takesOneMore(last, deed) ? last : undefined);
}

function sentencesOf(passage: Deed[]): Sentence[] {
  const sentences: Sentence[] = [];
  for (const deed of passage) {
    const joined = sentenceToJoin(sentences, deed);
    const sentence = joined ?? { deed, actors: [], times: 0 };
    if (!joined) sentences.push(sentence);
    const { attacker, name } = dataOf(deed);
    gather(sentence, deed.topic === "clash" ? [attacker, name] : [name]);
    sentence.times += 1;
  }
  return sentences;
}

function wordingOf({ deed, actors, times }: Sentence, voice: Voice): string {
  if (deed.topic === "clash" && times > 1)
    return voice.say(phrase("BM.Chronicle.clash", { names: voice.list(actors) }));
  if (deed.together && actors.length > 1)
    return voice.say(phrase(deed.together, { ...dataOf(deed), name: voice.list(actors) }));
  const text = voice.say(deed.phrase);
  if (times === 1) return text;
  return voice.say(phrase("BM.Chronicle.repeated", { deed: text.replace(/\.$/, ""), times }));
}

const capitalised = (text: string): string => text.replace(/^./u, (first) => first.toUpperCase());

/** Several cards may tell of one death: the first does. */
function withEachDeathOnce(deeds: readonly Deed[]): Deed[] {
  const deaths = deeds.filter(({ topic }) => topic === "death");
  const isFirst = (death: Deed): boolean =>
    subjectOf(death) === null ||
    deaths.find((each) => subjectOf(each) === subjectOf(death)) === death;
  return deeds.filter((deed) => deed.topic !== "death" || isFirst(deed));
}

export function paragraphsOf(deeds: readonly Deed[], voice: Voice): string[] {
  return passagesOf(withEachDeathOnce(deeds)).map((passage) =>
    sentencesOf(passage)
      .map((sentence) => capitalised(wordingOf(sentence, voice)))
      .join(" "),
  );
}
