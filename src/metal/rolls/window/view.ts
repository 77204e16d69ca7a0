import { range } from "../../../platform/core/numbers";
import { parseInput } from "../../../platform/engine/commands/inputs";
import { labelled, orProblem, plural, t } from "../../../platform/foundry/i18n";
import { requireModel } from "../../../platform/models/lookup";
import { VISIBILITIES } from "../../../platform/secrecy/rules/audience";
import type { ScaleView } from "../../../platform/ui/scale";
import { MetalActor } from "../../actors/metal-actor";
import { wordingOf, type Wording } from "../../debates/wording";
import { RANKS } from "../../rules/figurant";
import { automaticSuccess, preparationBonus } from "../../rules/pool";
import { assembleTest } from "../../rules/rolling/assemble";
import type { Order, RollMode } from "../../rules/rolling/order";
import {
  armOf,
  isThrowable,
  lendingPowers,
  preparedDice,
  type Power,
} from "../../rules/rolling/roller";
import type { Situation } from "../../rules/rolling/situation";
import { difficultyScale } from "../difficulty";
import { choiceEntries, type ChoicesInput } from "../inputs";
import {
  costLabel,
  difficultyLabel,
  explainPool,
  skillOptions,
  type Explained,
  type SelectOptions,
} from "../labels";
import { helperPoolsOf } from "../situations";
import { aspectChoiceViews, aspectPrice, type AspectChoiceView } from "./aspect-choices";
import { oddsView, targetOddsViews, type OddsView, type TargetOddsView } from "./odds-view";
import { trayView, type TrayView } from "./tray";

/** The test that the present choices give. */
interface TestPreview {
  pool: Explained;
  threshold: Explained;
  cost: string | null;
  tire: string | null;
  empty: string | null;
  tray: TrayView | null;
  odds: OddsView | null;
  targets: TargetOddsView[];
  modes: { mode: RollMode; label: string }[];
}

export interface RollView {
  typed: ChoicesInput;
  fixed: { skill: boolean; rank: boolean; difficulty: string | null; simple: boolean };
  skills: SelectOptions | null;
  ranks: SelectOptions | null;
  dice: SelectOptions | null;
  aspects: AspectChoiceView[];
  aspectPrice: string;
  difficulty: ScaleView;
  powers: (Power & { on: boolean })[];
  preparation: string | null;
  throwable: boolean;
  stunt: boolean;
  words: Wording;
  visibilities: SelectOptions | null;
  helping: boolean;
  secret: boolean;
  /** One or the other: the test, or why the rules refuse it. */
  result: TestPreview | undefined;
  problem: string | undefined;
}

function testPreview(situation: Situation, order: Order, typed: ChoicesInput): TestPreview {
  const choices = parseInput(choiceEntries, typed);
  const ready = assembleTest(situation, choices, helperPoolsOf(situation.roller, order.help));
  const { test, split, boxes } = ready;
  const automatic = automaticSuccess(split);
  const labels = {
    automatic:
      automatic.possible &&
      t("BM.Dialog.automatic", { qualities: plural("BM.Count.qualities", automatic.qualities) }),
    prepare: t("BM.Dialog.prepare", {
      dice: plural("BM.Count.dice", preparationBonus(split.pool)),
    }),
    cooperate: t("BM.Dialog.cooperate"),
    persist: t("BM.Dialog.persist"),
  };
  return {
    pool: { value: plural("BM.Count.dice", split.pool), why: explainPool(test) },
    threshold: {
      value: t("BM.Dialog.threshold", { threshold: split.threshold }),
      why: t("BM.Why.threshold"),
    },
    cost: test.paid > 0 ? costLabel(test) : null,
    tire: boxes > 0 ? plural("BM.Dialog.tire", boxes) : null,
    empty:
      split.pool > 0 ? null : t(situation.imposed ? "BM.Dialog.failsAnyway" : "BM.Error.emptyPool"),
    tray: order.kind === "help" ? null : trayView(split),
    odds: order.kind === "help" ? null : oddsView(ready),
    targets:
      order.kind === "attack" && split.pool > 0
        ? targetOddsViews(situation, order, choices, split)
        : [],
    modes: situation.modes.flatMap((mode) =>
      mode !== "roll" && labels[mode] ? [{ mode, label: labels[mode] }] : [],
    ),
  };
}

/** All that the roll window shows, given what has been typed so far. */
export function rollView(situation: Situation, order: Order, typed: ChoicesInput): RollView {
  const { roller, fixed } = situation;
  const { traits } = roller;
  const pools = traits.kind === "figurant" ? traits.pools[typed.rank ?? "standard"] : null;
  const helping = order.kind === "help";
  const prepared = preparedDice(roller);
  const { value: result, problem } = orProblem(() => testPreview(situation, order, typed));
  return {
    typed,
    fixed: {
      skill: fixed.skill ?? fixed.helpedWith !== undefined,
      rank: fixed.helpedWith !== undefined,
      difficulty: fixed.difficulty === undefined ? null : difficultyLabel(fixed.difficulty),
      simple: fixed.simple !== undefined,
    },
    skills: pools ? null : skillOptions(situation.skills),
    ranks: pools && labelled("BM.Rank", RANKS),
    dice:
      pools &&
      Object.fromEntries(range(...pools).map((dice) => [dice, plural("BM.Count.dice", dice)])),
    aspects: aspectChoiceViews(situation, typed, {
      rerolls: !helping && !situation.secret,
      divine: requireModel(order.actor, MetalActor).godWeaponsCarried.flatMap(
        ({ aspects }) => aspects,
      ),
    }),
    aspectPrice: aspectPrice(typed),
    difficulty: difficultyScale("difficulty", typed.difficulty),
    powers: lendingPowers(roller).map((power) => ({
      ...power,
      on: typed.powers?.includes(power.id) ?? false,
    })),
    // Once ticked it stays, so that a preparation lost meanwhile can be unticked.
    preparation:
      prepared > 0 || typed.prepared
        ? t("BM.Dialog.prepared", { dice: plural("BM.Count.dice", prepared) })
        : null,
    throwable: order.kind === "attack" && isThrowable(armOf(roller, order.weapon)),
    stunt: order.kind === "stunt",
    words: wordingOf({ social: order.weapon === "social" }),
    visibilities: order.card ? null : labelled("BM.Visibility", VISIBILITIES),
    helping,
    secret: situation.secret,
    result,
    problem,
  };
}
