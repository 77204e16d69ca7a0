import { tidy } from "../../import/rules/words";
import type { Encounter, Member } from "./encounter";

/** The words of a link, in one language. */
export type Words = Record<
  "hidden" | "surprised" | "party" | "neutral" | "aspect" | "debate" | "partySurprised",
  string
>;

/** A user's text, without the mark that would end one of a link's parts. */
const inLink = (text: string): string => tidy(text).replaceAll(";", ",");

function writeMember(member: Member, words: Words): string {
  const { uuid, count, side, hidden, surprised } = member;
  // « Golem x2 » would be read as two golems.
  const name = inLink(member.name).replace(/(?: ?×| x) ?(\d+)$/i, " $1");
  const head = [name, count !== null && `×${count}`, uuid && `(${uuid})`].filter(Boolean).join(" ");
  const marks = [
    side !== "foes" && words[side],
    hidden && words.hidden,
    surprised && words.surprised,
  ];
  return [head, ...marks].filter(Boolean).join(", ");
}

/** The text between a link's brackets. */
export function writeEncounter(encounter: Encounter, words: Words): string {
  const { members, aspects, isPartySurprised, debate } = encounter;
  return [
    ...members.map((member) => writeMember(member, words)),
    ...aspects.map((aspect) => `${words.aspect} ${inLink(aspect)}`),
    ...(isPartySurprised ? [words.partySurprised] : []),
    ...(debate ? [[words.debate, inLink(debate.stake)].filter(Boolean).join(" : ")] : []),
  ].join(" ; ");
}
