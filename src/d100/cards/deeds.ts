/* What the chronicle and the chat's export tell of an action. */
import { deedsOfLine } from "../../platform/chronicle/retold";
import {
  clashOf,
  deathOf,
  retell,
  type Deed,
  type Retelling,
} from "../../platform/chronicle/rules/deeds";
import { phrase, type Phrase } from "../../platform/core/refusal";
import { linesIn } from "../rules/engine/log";
import type { ActionData } from "./action-data";
import { wayOfFalling } from "./drama";

/** A fighter's new condition or level of fatigue, if it takes them out of the fight. */
function fall(line: Phrase): Deed | null {
  const { name = "" } = line.data ?? {};
  switch (wayOfFalling(line)) {
    case "dead":
      return deathOf(name);
    case "unconscious":
      return { topic: "wound", phrase: phrase("BM.D100.Chronicle.unconscious", { name }) };
    case "surrendered":
      return { topic: "story", phrase: phrase("BM.D100.Chronicle.surrendered", { name }) };
    default:
      return null;
  }
}

/** These lines come in an action's log, or in a notice. */
export const retold: Record<string, Retelling> = {
  "BM.D100.Line.minor": retell("wound", "BM.D100.Chronicle.minor"),
  "BM.D100.Line.serious": retell("wound", "BM.D100.Chronicle.serious"),
  "BM.D100.Line.major": retell("wound", "BM.D100.Chronicle.major"),
  "BM.D100.Line.weaponBroken": retell("story", "BM.D100.Chronicle.broken"),
  "BM.D100.Line.gains": fall,
  "BM.D100.Line.bleeds": fall,
};

export function actionDeeds(card: ActionData): Deed[] {
  const { actors, targets } = card.cast();
  const isAttack = ["attack", "charge", "flurry"].includes(card.action);
  const clashes = actors.flatMap((actor) => targets.map((target) => clashOf(actor, target)));
  const step = card.steps.findLast(({ command }) => command !== "reveal");
  const outcome = linesIn(card.appliedLog).flatMap((line) => deedsOfLine(line.phrase));
  return [...(isAttack ? clashes : []), ...outcome.map((deed) => ({ ...deed, step }))];
}

type Declared = Pick<ActionData, "action" | "actor" | "actorName" | "target" | "targetName">;

export function actionSummary({ action, actor, actorName, target, targetName }: Declared): Phrase {
  const data = {
    name: { actor, publicName: actorName },
    target: { actor: target, publicName: targetName },
    action: phrase(`BM.D100.Action.${action}`),
  };
  const isAlone = !target || target === actor;
  return phrase(isAlone ? "BM.D100.Chronicle.act" : "BM.D100.Chronicle.actOn", data);
}
