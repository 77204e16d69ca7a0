/* What an applied action came to, in the few words of its folded card. */
import type { CardDigest } from "../../platform/cards/card-model";
import { sum } from "../../platform/core/numbers";
import { say, t } from "../../platform/foundry/i18n";
import { succeeds } from "../rules/arithmetic/rolls";
import { linePhrase, linesIn, testsIn, type LogEntry, type LogLine } from "../rules/engine/log";
import { outcomeText } from "./log-views";

type Gist = Pick<CardDigest, "outcome" | "tone">;

const findLine = (lines: LogLine[], ...keys: string[]): LogLine | undefined =>
  lines.find(({ phrase }) => keys.some((key) => phrase.key === linePhrase(key).key));

const hitPointsLost = ({ mark, phrase }: LogLine): number =>
  mark === "wound" ? Number(phrase.data?.damage ?? 0) : 0;

/** The first condition that someone gains, besides a shooter's empty bow or hand. */
function conditionGained(lines: LogLine[], actor: string): Gist | undefined {
  const isMissileSpent = ({ mark, about }: LogLine): boolean =>
    about === actor && (mark === "reloading" || mark === "dropped");
  const others = lines.filter((line) => !isMissileSpent(line));
  const condition = findLine(others, "gains")?.phrase.data?.effect;
  return typeof condition === "object" ? { outcome: say(condition) } : undefined;
}

/** An attack that took no hit points. */
function harmlessAttack(lines: LogLine[], actor: string): Gist {
  if (findLine(lines, "weaponBroken")) return { outcome: t("BM.Status.broken") };
  if (findLine(lines, "evaded")) return { outcome: t("BM.Fold.evaded") };
  const outcome = t(findLine(lines, "missed") ? "BM.Fold.missed" : "BM.Fold.unhurt");
  return conditionGained(lines, actor) ?? { outcome };
}

function followUp(lines: LogLine[], name: string): Gist {
  const action = t(`BM.D100.Action.${name}`);
  if (findLine(lines, "fails", "stuck", "missileStuck", "resists"))
    return { outcome: t("BM.Fold.failed", { action }), tone: "bad" };
  const healed = findLine(lines, "healed")?.phrase.data;
  if (healed) return { outcome: t("BM.Fold.healed", healed), tone: "good" };
  const toGo = findLine(lines, "toGo")?.phrase.data;
  return { outcome: toGo ? t("BM.Fold.toGo", { ...toGo, action }) : action };
}

export function gistOf(
  { action, actor }: { action: string; actor: string },
  entries: LogEntry[],
): Gist {
  const lines = linesIn(entries);
  const damage = sum(lines.map(hitPointsLost));
  if (damage > 0) return { outcome: t("BM.Fold.hitPoints", { damage }), tone: "bad" };
  if (["attack", "charge", "flurry"].includes(action)) return harmlessAttack(lines, actor);
  const [test] = testsIn(entries);
  if (action !== "test" || !test) return followUp(lines, action);
  return { outcome: outcomeText(test), tone: succeeds(test) ? "good" : "bad" };
}
