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
  offer: rememberConditions,
};
