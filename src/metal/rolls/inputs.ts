/* How an `Order` and its `Choices` are read from a form, a button or a macro. */
import * as v from "valibot";
import {
  booleanInput,
  textInput,
  wholeInput,
  type Input,
} from "../../platform/engine/commands/inputs";
import { VISIBILITIES } from "../../platform/secrecy/rules/audience";
import { RANKS } from "../rules/figurant";
import { ASPECT_USES, MAX_DICE } from "../rules/pool";
import { ORDER_KINDS, ROLL_MODES } from "../rules/rolling/order";
import { EASIEST, HARDEST, SKILLS } from "../rules/skills";

export const orderEntries = {
  kind: v.picklist(ORDER_KINDS),
  actor: v.string(),
  weapon: textInput,
  ref: textInput,
  targets: v.optional(v.array(v.string()), () => []),
  card: textInput,
  help: textInput,
  helpers: v.optional(v.array(v.string()), () => []),
};

export const difficultyInput = wholeInput("BM.Dialog.difficulty", HARDEST, EASIEST);

export const choiceEntries = {
  skill: v.optional(v.picklist([...SKILLS, ""])),
  rank: v.optional(v.picklist(RANKS)),
  dice: v.optional(wholeInput("BM.Dialog.dice", 1, 20)),
  aspects: v.optional(
    v.array(v.object({ id: v.string(), use: v.picklist(ASPECT_USES) })),
    () => [],
  ),
  powers: v.optional(v.array(v.string()), () => []),
  difficulty: v.optional(difficultyInput),
  risks: v.optional(wholeInput("BM.Dialog.risks", 0, MAX_DICE)),
  blood: v.optional(wholeInput("BM.Dialog.blood", 0, MAX_DICE), 0),
  bonus: v.optional(wholeInput("BM.Dialog.bonus", -MAX_DICE), 0),
  simple: v.optional(v.boolean()),
  prepared: booleanInput,
  thrown: booleanInput,
  intent: textInput,
  fatigue: booleanInput,
  visibility: v.optional(v.picklist(VISIBILITIES), "public"),
};

export const rollEntries = {
  order: v.object(orderEntries),
  choices: v.object(choiceEntries),
  mode: v.optional(v.picklist(ROLL_MODES), "roll"),
  /** Whether these choices become the actor's usual ones. */
  remember: booleanInput,
};

export type OrderInput = Input<typeof orderEntries>;
export type ChoicesInput = Input<typeof choiceEntries>;
