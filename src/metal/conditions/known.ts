/* The conditions that people pick among: those used before in this world, and the pack. */
import { isSame, valueAt, type Data } from "../../platform/core/data";
import { orRefusal, Refusal } from "../../platform/core/refusal";
import { SYSTEM_ID } from "../../platform/core/system";
import { parseInput } from "../../platform/engine/commands/inputs";
import { enqueue, isLeader } from "../../platform/engine/relay/leader";
import { hooks } from "../../platform/foundry/adapter";
import { t } from "../../platform/foundry/i18n";
import { defineSetting } from "../../platform/foundry/settings";
import { CONDITION_PACK, conditionId, newCondition, type Condition } from "../rules/conditions";
import { conditionInput } from "./fields";

/** How many conditions are remembered. The oldest give way. */
const MOST_REMEMBERED = 30;

const usedSetting = defineSetting<Data>("usedConditions", {}, { hidden: true });

/** The conditions among values that anything may have written. */
function conditionsAmong(values: unknown): Condition[] {
  const entries: unknown[] = Array.isArray(values) ? values : [];
  return entries.flatMap((entry) => {
    const read = orRefusal(() => parseInput({ entry: conditionInput }, { entry }).entry);
    return read instanceof Refusal ? [] : [read];
  });
}

/** The latest first. */
export const usedConditions = (): Condition[] => conditionsAmong(usedSetting.get().list);

/** The pack, named in the user's language. */
export const packConditions = (): Condition[] =>
  CONDITION_PACK.map((figures) => newCondition(t(`BM.Status.${figures.icon}`), figures));

const answersTo = (condition: Condition, name: string): boolean =>
  conditionId(condition.name) === conditionId(name);

/** What `game.user` may pick. Players get the pack alone, as a condition that was used may be a secret. */
export function knownConditions(): Condition[] {
  const used = game.user.isGM ? usedConditions() : [];
  const isReplaced = ({ name }: Condition): boolean => used.some((each) => answersTo(each, name));
  return [...used, ...packConditions().filter((condition) => !isReplaced(condition))];
}

/** The known condition of this name, in any case and with or without accents. */
export const conditionNamed = (name: string): Condition | undefined =>
  knownConditions().find((condition) => answersTo(condition, name));

const usedBesides = (name: string): Condition[] =>
  usedConditions().filter((each) => !answersTo(each, name));

export const forgetCondition = (name: string): Promise<unknown> =>
  usedSetting.set({ list: usedBesides(name) });

async function remember(condition: Condition): Promise<void> {
  const isKnown = [...usedConditions(), ...packConditions()].some((each) =>
    isSame(each, condition),
  );
  if (isKnown) return;
  const list = [condition, ...usedBesides(condition.name)].slice(0, MOST_REMEMBERED);
  await usedSetting.set({ list });
}

/** Has the leader remember each new condition. That is no part of the command, so Undo leaves the list alone. */
export function rememberConditions(): void {
  hooks().on(`${SYSTEM_ID}.condition`, (event: unknown) => {
    if (!isLeader()) return;
    for (const condition of conditionsAmong([valueAt(event, ["condition"])]))
      void enqueue(() => remember(condition));
  });
}
