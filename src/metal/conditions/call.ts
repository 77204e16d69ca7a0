/* The argument of `api.metal.condition`. */
import * as v from "valibot";
import { refuse } from "../../platform/core/refusal";
import { parseInput } from "../../platform/engine/commands/inputs";
import { skillNamed } from "../rolls/skill-names";
import { FIGURES, type Condition } from "../rules/conditions";
import { conditionFrom } from "./form";

export interface ConditionCall extends Partial<Record<(typeof FIGURES)[number], number>> {
  targets: string[];
  name: string;
  skills?: string[];
  passes?: number;
  hours?: number;
  until?: "conflict" | "scene" | "hand";
}

const countInput = v.nullish(v.union([v.number(), v.string()]));

const callEntries = {
  skills: v.nullish(v.array(v.string())),
  passes: countInput,
  hours: countInput,
  until: v.nullish(v.picklist(["conflict", "scene", "hand"])),
};

export function conditionCalled(call: ConditionCall): Condition {
  const { skills, passes, hours, until } = parseInput(callEntries, call);
  const durations = [
    { ends: "passes", count: passes },
    { ends: "hours", count: hours },
    { ends: until, count: until && 0 },
  ].filter(({ count }) => count !== undefined && count !== null);
  if (durations.length > 1) refuse("twoDurations");
  return conditionFrom({
    name: call.name,
    ...Object.fromEntries(FIGURES.map((figure) => [figure, call[figure]])),
    skills: skills?.map(skillNamed),
    ...durations[0],
  });
}
