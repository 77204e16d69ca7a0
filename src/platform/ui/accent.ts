import { worldRuleset } from "../models/rulesets";

/** Names the world's ruleset on a window or a link, for the styles that give each ruleset its colour. */
export function giveAccent(element: HTMLElement): void {
  element.dataset.accent = worldRuleset().id;
}
