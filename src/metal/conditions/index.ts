import { retell } from "../../platform/chronicle/rules/deeds";
import type { Feature } from "../../platform/feature";
import { addCondition, endHeldCondition, setInflicted } from "./commands";
import { chooseCondition, chooseInflicted } from "./controls";
import { endDueConditions } from "./expiry";
import { rememberConditions } from "./known";
import { playPasseFor } from "./passe";
import { forgetUsed } from "./picker";

export const conditions: Feature = {
  commands: [addCondition, endHeldCondition, setInflicted, playPasseFor, endDueConditions],
  controls: [chooseCondition, chooseInflicted, forgetUsed],
  retold: { "BM.Condition.fells": retell("wound"), "BM.Condition.kills": retell("death") },
  offer: rememberConditions,
};
