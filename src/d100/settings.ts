import { defineSetting } from "../platform/settings";

export const herculeanTenth = defineSetting<boolean>("herculeanTenth", false, { ruleset: "d100" });
