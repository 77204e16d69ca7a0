import * as v from "valibot";
import {
  booleanInput,
  textInput,
  wholeInput,
  type Input,
  type Output,
} from "../../platform/commands/inputs";
import { VISIBILITIES } from "../../platform/core/visibility";
import { RANKS } from "../rules/figurant";
import { ASPECT_USES, MAX_DICE } from "../rules/pool";
import { EASIEST, HARDEST, SKILLS } from "../rules/skills";

const ORDER_KINDS = [
  "test",
  "attack",
  "power",
  "stabilise",
  "sequel",
  "block",
  "answer",
  "help",
] as const;

/** What an actor sets out to do. */
export const orderEntries = {
  kind: v.picklist(ORDER_KINDS),
  actor: v.string(),
  /** A weapon's UUID, or `unarmed` or `social`. */
  weapon: textInput,
  /** The id of the power, wound, preparation or ask. */
  ref: textInput,
  targets: v.optional(v.array(v.string()), () => []),
  /** The card that is answered or joined. */
  card: textInput,
  /** The cooperation card whose helpers count. */
  help: textInput,
};

export const difficultyInput = wholeInput("BM.Dialog.difficulty", HARDEST, EASIEST);

/** What the player picks. Whatever is left out takes the order's default. */
export const choiceEntries = {
  skill: v.optional(v.picklist([...SKILLS, ""])),
  rank: v.optional(v.picklist(RANKS)),
  /** A figurant's pool, from the rank's low value to its high one. */
  dice: v.optional(wholeInput("BM.Dialog.dice", 1, 20)),
  aspects: v.optional(
    v.array(v.object({ id: v.string(), use: v.picklist(ASPECT_USES) })),
    () => [],
  ),
  /** Powers whose bonus dice count. */
  powers: v.optional(v.array(v.string()), () => []),
  difficulty: v.optional(difficultyInput),
  risks: v.optional(wholeInput("BM.Dialog.risks", 0, MAX_DICE)),
  blood: v.optional(wholeInput("BM.Dialog.blood", 0, MAX_DICE), 0),
  bonus: v.optional(wholeInput("BM.Dialog.bonus", -MAX_DICE), 0),
  simple: v.optional(v.boolean()),
  prepared: booleanInput,
  thrown: booleanInput,
  /** Whether Fatigue boxes may be ticked to pay for it. */
  fatigue: booleanInput,
  visibility: v.optional(v.picklist(VISIBILITIES), "public"),
};

export const MODES = ["roll", "automatic", "prepare", "cooperate", "persist"] as const;
export type Mode = (typeof MODES)[number];

export const rollEntries = {
  order: v.object(orderEntries),
  choices: v.object(choiceEntries),
  mode: v.optional(v.picklist(MODES), "roll"),
};

export type Order = Output<typeof orderEntries>;
export type OrderInput = Input<typeof orderEntries>;
export type Choices = Output<typeof choiceEntries>;
export type ChoicesInput = Input<typeof choiceEntries>;
