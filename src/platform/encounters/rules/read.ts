/* Reads `Pillard ×4 (Actor.…), caché ; aspect Pénombre +2 ; groupe surpris`, in French or in English. */
import { checkCount, LIMITS } from "../../core/limits";
import { sum } from "../../core/numbers";
import { phrase, refuse } from "../../core/refusal";
import { SIDES } from "../../core/sides";
import { parseWhole } from "../../core/typed-numbers";
import { labelFinder, tidy } from "../../import/rules/words";
import { headcount, type Encounter, type Member } from "./encounter";

const UUID = /\(((?:Compendium\.[\w.-]+\.)?Actor\.\w+)\)/;
const ASPECT = /^aspects?(?: ?: ?| )(.+)$/i;
const DEBATE = /^d[ée]bate?(?: ?: ?(.*))?$/i;
const COUNT_LAST = /^(?<name>.*?)(?: ?×| x) ?(?<count>\d+)$/i;
const COUNT_FIRST = /^(?<count>\d+) ?[×x]? (?<name>.+)$/i;

const findMark = labelFinder({
  hidden: "cachee?s?|hidden",
  surprised: "surpris(?:es?)?|surprised",
  party: "alliee?s?|all(?:y|ies|ied)",
  foes: "ennemie?s?|adversaires?|foes?|enem(?:y|ies)|hostiles?",
  neutral: "neutres?|neutrals?",
});

const findPartyMark = labelFinder({
  surprised: "(?:le |les )?(?:groupe|pjs?) surpris|(?:the )?(?:party|pcs) surprised",
});

function readMarks(words: string[]): Pick<Member, "side" | "hidden" | "surprised"> {
  const marks = words
    .map(tidy)
    .filter(Boolean)
    .map((word) => findMark(word) ?? refuse("encounter.unknownWord", { word }));
  return {
    side: SIDES.find((side) => marks.includes(side)) ?? "foes",
    hidden: marks.includes("hidden"),
    surprised: marks.includes("surprised"),
  };
}

function readMember(part: string): Member {
  const [before = "", uuid = "", after = ""] = part.split(UUID);
  // Before a UUID, a comma or a leading number is part of the name.
  const [head = "", ...words] = uuid ? [before, ...after.split(",")] : before.split(",");
  const written = tidy(head);
  const counted = COUNT_LAST.exec(written) ?? (uuid ? null : COUNT_FIRST.exec(written));
  const { name = written, count } = counted?.groups ?? {};
  if (!name && !uuid) refuse("encounter.noName", { part });
  return {
    name: name || uuid,
    uuid,
    count: count
      ? parseWhole(phrase("BM.Encounter.countOf", { name }), count, 1, LIMITS.copies)
      : null,
    ...readMarks(words),
  };
}

export function readEncounter(text: string): Encounter {
  const encounter: Encounter = { members: [], aspects: [], isPartySurprised: false, debate: null };
  for (const part of text.split(";").map(tidy).filter(Boolean)) {
    const [aspect, debate] = [ASPECT.exec(part)?.[1], DEBATE.exec(part)];
    if (UUID.test(part)) encounter.members.push(readMember(part));
    else if (aspect) encounter.aspects.push(aspect);
    else if (debate) encounter.debate = { stake: debate[1] ?? "" };
    else if (findPartyMark(part)) encounter.isPartySurprised = true;
    else encounter.members.push(readMember(part));
  }
  if (encounter.members.length === 0) refuse("encounter.empty");
  checkCount("actors", sum(encounter.members.map(headcount)), LIMITS.targets);
  return encounter;
}
