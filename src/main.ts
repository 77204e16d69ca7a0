import "../styles/index.css";
import { d100 } from "./d100";
import * as d100Rules from "./d100/rules";
import { metal } from "./metal";
import * as metalRules from "./metal/rules";
import { orRefusalAsync } from "./platform/core/refusal";
import { onDemand } from "./platform/foundry/on-demand";
import { registerSystem } from "./platform/register";

const rules = { metal: { ...metalRules }, d100: { ...d100Rules } };

let isWhole = false;

/** Adds the readers and the forecast, which load on demand. */
async function loadRules(): Promise<typeof rules> {
  if (isWhole) return rules;
  const all = await onDemand(() => import("./rules"));
  Object.assign(rules.metal, all.metal);
  Object.assign(rules.d100, all.d100);
  isWhole = true;
  return rules;
}

registerSystem([metal, d100], { rules, loadRules });
// Nobody has asked for them yet, so nobody is told of a failure.
Hooks.once("ready", () => void orRefusalAsync(loadRules));
