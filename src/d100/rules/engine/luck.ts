/* Luck points spent on an action, as its record holds them: one answer at most for each fighter. */
import type { Phrase } from "../../../platform/core/refusal";
import type { ActionRecord, Answer } from "./record";

/** To reroll a d100, swap its digits, reroll damage or other dice, soften a major wound, or buy an action point. */
const LUCK_KINDS = ["reroll", "swap", "damage", "dice", "wound", "action"] as const;
export type LuckKind = (typeof LUCK_KINDS)[number];

export interface LuckUse {
  actor: string;
  kind: LuckKind;
  /** The id of the test, roll or injury. */
  subject: string;
  /** For a reroll, the new d100. */
  roll?: number;
}

export interface LuckOffer extends LuckUse {
  label: Phrase;
}

const PREFIX = "luck ";

export const writeLuck = ({ actor, kind, subject, roll = 0 }: LuckUse): Answer => ({
  id: PREFIX + actor,
  value: `${kind} ${roll} ${subject}`.trim(),
});

function readLuck({ id, value }: Answer): LuckUse[] {
  const [word, roll, ...subject] = value.split(" ");
  const kind = LUCK_KINDS.find((known) => known === word);
  if (!kind || !id.startsWith(PREFIX)) return [];
  return [{ actor: id.slice(PREFIX.length), kind, subject: subject.join(" "), roll: Number(roll) }];
}

/** The luck points spent on an action, in the order in which they were spent. */
export const luckSpentIn = ({ answers }: ActionRecord): LuckUse[] => answers.flatMap(readLuck);

export const hasSpentLuck = (record: ActionRecord, actor: string): boolean =>
  luckSpentIn(record).some((use) => use.actor === actor);
