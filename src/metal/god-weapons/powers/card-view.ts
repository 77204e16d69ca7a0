import { nameIn } from "../../../platform/core/names";
import { signed } from "../../../platform/core/numbers";
import { plural, t } from "../../../platform/foundry/i18n";
import { findModel, playsUuid } from "../../../platform/models/lookup";
import { knowledgeOf } from "../../../platform/secrecy/knowledge";
import { MetalActor } from "../../actors/metal-actor";
import { CRITICAL_EXAL } from "../../rules/exal";
import { resultOf } from "../../rules/rolled-test";
import type { Exchange } from "../../rules/rolling/exchange";
import { exchangeAs } from "../../rules/rolling/exchange-kinds";
import {
  isLasting,
  qualitiesLeft,
  restoredBy,
  type Augmentation,
  type PowerEffect,
} from "../../rules/rolling/power-effects";
import { mayAugment } from "./effects";

/** For the `power-use` partial. */
export interface PowerUseView {
  lines: string[];
  /** How many qualities remain to buy augmentations with. */
  left: string | null;
  augmentations: { id: string; label: string; cost: string; bought: boolean; canBuy: boolean }[];
}

/** An effect in words, such as `Menace +2`. Empty for a note. */
export function effectLabel(effect: PowerEffect): string {
  const { kind, value, onTargets } = effect;
  const skill = t(`BM.Skill.${effect.skill}`);
  if (kind === "note") return "";
  if (kind === "skill") return `${skill} ${signed(value)}`;
  if (kind === "test") return t("BM.Power.asks", { skill, difficulty: signed(value) });
  const restored = restoredBy(effect);
  if (!restored) return `${t(`BM.PowerEffect.${kind}`)} ${signed(value)}`;
  const change = `${t(`BM.Counter.${restored}`)} ${signed(restored === "effort" ? value : -value)}`;
  return onTargets ? t("BM.Power.onTargets", { change }) : change;
}

export function augmentationLabel(augmentation: Augmentation): string {
  const [name, effect] = [augmentation.name, effectLabel(augmentation)];
  return name && effect ? `${name} (${effect})` : name || effect || t("BM.Power.augmentation");
}

export function powerUseView(exchange: Exchange): PowerUseView | null {
  const power = exchangeAs(exchange, "power");
  if (!power || !knowledgeOf(nameIn(exchange)).traits) return null;
  const { use, test } = power;
  const result = test && resultOf(test);
  const exalDice = (use?.feedsExal ? 1 : 0) + (result?.critical ? CRITICAL_EXAL : 0);
  const works = result?.success ?? true;

  const lines = [use?.description ?? ""];
  if (use && works) lines.push(use.effects.filter(isLasting).map(effectLabel).join(" · "));
  for (const row of use?.restored ?? []) {
    if (!row.amount || !knowledgeOf(nameIn(row)).numbers) continue;
    const amount = signed(row.kind === "effort" ? row.amount : -row.amount);
    const counter = t(`BM.Counter.${row.kind}`);
    lines.push(t("BM.Power.restored", { name: nameIn(row), counter, amount }));
  }
  if (exalDice > 0) lines.push(t("BM.Card.exalFed", { dice: plural("BM.Count.dice", exalDice) }));
  if (exchange.hits.some(({ bearer }) => bearer)) lines.push(t("BM.Card.burnt"));

  const left = use && result?.success ? qualitiesLeft(use, result.qualities) : 0;
  const bearer = findModel(exchange.actor, MetalActor);
  const isOpen = Boolean(bearer && test && mayAugment(bearer, test));
  const mayBuy =
    result?.success === true &&
    isOpen &&
    !exchange.withheld &&
    playsUuid(game.user, exchange.actor);
  const augmentations = (use?.augmentations ?? [])
    .map((each) => ({
      id: each.id,
      label: augmentationLabel(each),
      cost: plural("BM.Count.qualities", each.cost),
      bought: use?.bought.includes(each.id) ?? false,
      canBuy: each.cost <= left,
    }))
    .filter(({ bought }) => bought || mayBuy);
  return {
    lines: lines.filter(Boolean),
    left: mayBuy && augmentations.length > 0 ? plural("BM.Power.left", left) : null,
    augmentations,
  };
}
