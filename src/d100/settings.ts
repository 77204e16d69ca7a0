import { defineSetting } from "../platform/foundry/settings";

export const herculeanTenth = defineSetting<boolean>("herculeanTenth", false, { ruleset: "d100" });
