import { orRefusal, Refusal } from "../../../platform/core/refusal";
import { decimal, percent, plural, say, t } from "../../../platform/foundry/i18n";
import { knowledgeOf } from "../../../platform/secrecy/knowledge";
import type { MetalActor } from "../../actors/metal-actor";
import { defenceAgainst } from "../../attacks/assessment";
import { attackOdds } from "../../rules/attack-odds";
import { shareQualities } from "../../rules/damage";
import { riskChart } from "../../rules/odds";
import { splitPool, type PoolSplit } from "../../rules/rolled-test";
import { assembleTest, type AssembledTest } from "../../rules/rolling/assemble";
import type { Blow } from "../../rules/rolling/hits";
import { defaultChoices, type Choices, type Order } from "../../rules/rolling/order";
import { armOf, attackKindOf, type AttackKind } from "../../rules/rolling/roller";
import { situationOf, type Situation } from "../../rules/rolling/situation";
import { coverAlways } from "../../settings";
import { targetsOf } from "../situations";

export interface TargetOddsView {
  name: string;
  damage: string;
  overrun: string;
  felled: string;
}

/** One number of risks in the chart. `success` and `qualities` are heights, out of 100. */
interface RiskBar {
  risks: number;
  chosen: boolean;
  success: number;
  qualities: number;
  label: string;
}

/** A figure as one more risk would leave it. */
interface NextFigure {
  text: string;
  rises: boolean;
  falls: boolean;
}

export interface OddsView {
  /** The chance of success, out of 100. */
  chance: number;
  /** Null when no more dice can be risked. */
  next: { chance: number; success: NextFigure; qualities: NextFigure } | null;
  success: string;
  critical: string;
  qualities: string;
  facilities: string;
  bars: RiskBar[];
}

/** The pool that a target would defend with by default, or null if it has none. */
function usualDefence(target: MetalActor, attack: AttackKind): PoolSplit | null {
  if (target.isOut) return null;
  const defence = orRefusal(() =>
    assembleTest(situationOf(target.roller, defenceAgainst(attack)), defaultChoices()),
  );
  return defence instanceof Refusal || defence.split.pool === 0 ? null : defence.split;
}

/** The chances against each target whose numbers the user may see. */
export function targetOddsViews(
  { roller }: Situation,
  order: Order,
  choices: Choices,
  attack: PoolSplit,
): TargetOddsView[] {
  const arm = armOf(roller, order.weapon);
  const kind = attackKindOf(arm, choices.thrown);
  const { social } = kind;
  const targets = targetsOf(order);
  const evenShares = targets.map(() => null);
  return targets.flatMap((target, at) => {
    if (!knowledgeOf(target.parent).numbers) return [];
    const odds = attackOdds({
      attack,
      menace: arm.menace,
      defence: usualDefence(target, kind),
      cover: target.coverAgainst(social),
      coverAlways: coverAlways.get(),
      share: (qualities) => shareQualities(qualities, evenShares)[at] ?? 0,
      effect(damage) {
        const blow: Blow = { id: "", damage, social, cause: "", fall: "unconscious" };
        const { overrun, status } = target.takeBlow(target.previewData(), blow);
        return { overrun, down: status !== "" };
      },
    });
    return {
      name: say(target.name),
      damage: percent(odds.damage),
      overrun: percent(odds.overrun),
      felled: percent(odds.felled),
    };
  });
}

/** A change too small to be read is shown as none. */
function nextFigure(now: number, next: number, spell: (value: number) => string): NextFigure {
  const text = spell(next);
  const differs = text !== spell(now);
  return { text, rises: differs && next > now, falls: differs && next < now };
}

export function oddsView({ test, split }: AssembledTest): OddsView | null {
  const chart = riskChart({ ...split, bloodDice: splitPool({ ...test, risks: 0 }).bloodDice });
  const chosen = chart[split.risks];
  if (!chosen) return null;
  const most = Math.max(...chart.map(({ meanQualities }) => meanQualities)) || 1;
  const next = chart[split.risks + 1];
  return {
    chance: Math.round(chosen.success * 100),
    next: next
      ? {
          chance: Math.round(next.success * 100),
          success: nextFigure(chosen.success, next.success, percent),
          qualities: nextFigure(chosen.meanQualities, next.meanQualities, decimal),
        }
      : null,
    success: percent(chosen.success),
    critical: percent(chosen.critical),
    qualities: decimal(chosen.meanQualities),
    facilities: percent(chosen.successWithFacilities),
    bars: chart.map(({ success, meanQualities }, risks) => ({
      risks,
      chosen: risks === split.risks,
      success: Math.round(success * 100),
      qualities: Math.round((meanQualities / most) * 100),
      label: t("BM.Dialog.bar", {
        risks: plural("BM.Count.risks", risks),
        success: percent(success),
        qualities: decimal(meanQualities),
      }),
    })),
  };
}
