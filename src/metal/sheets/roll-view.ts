import { parseInput } from "../../platform/commands/inputs";
import { range, signed } from "../../platform/core/numbers";
import { VISIBILITIES } from "../../platform/core/visibility";
import { decimal, labelled, orProblem, percent, plural, t } from "../../platform/foundry/i18n";
import { assemble, lendingPowers, preparedDice, type Assembled } from "../cards/assemble";
import { explainPool, skillOptions } from "../cards/labels";
import { choiceEntries, type Choices, type ChoicesInput, type Order } from "../cards/orders";
import { defaultChoices } from "../cards/perform";
import { armOf, defence, targetsOf, type Setup } from "../cards/setup";
import { FigurantModel } from "../models/figurant";
import { attackOdds } from "../rules/attack-odds";
import { shareQualities } from "../rules/damage";
import { RANKS } from "../rules/figurant";
import { riskChart } from "../rules/odds";
import { ASPECT_COST, ASPECT_USES, automaticSuccess, preparationBonus } from "../rules/pool";
import { handOf, type Hand } from "../rules/rolled-test";
import { DIFFICULTIES } from "../rules/skills";
import { coverAlways } from "../settings";

/** The chances against each target whose numbers the user may see. */
function targetOdds(setup: Setup, order: Order, choices: Choices, attack: Hand): object[] {
  const { weapon, social, menace } = armOf(setup.model, order.weapon);
  const projectile = weapon?.flies(choices.thrown) ?? false;
  return targetsOf(order).flatMap((target, at, targets) => {
    if (!target.showsNumbersTo(game.user)) return [];
    const guard = target.isOut
      ? undefined
      : orProblem(() => assemble(defence(target, { social, projectile }), defaultChoices())).value
          ?.hand;
    const odds = attackOdds({
      attack,
      menace,
      defence: guard?.pool ? guard : null,
      cover: target.coverAgainst(social),
      coverAlways: coverAlways.get(),
      share: (qualities) =>
        shareQualities(
          qualities,
          targets.map(() => null),
        )[at] ?? 0,
      effect(damage) {
        const { overrun, status } = target.take(target.copy(), {
          id: "",
          damage,
          social,
          cause: "",
          fall: "unconscious",
        });
        return { overrun, down: status !== "" };
      },
    });
    return [
      {
        name: target.name,
        damage: percent(odds.damage),
        overrun: percent(odds.overrun),
        felled: percent(odds.felled),
      },
    ];
  });
}

function oddsView({ test, hand }: Assembled): object | null {
  const chart = riskChart({ ...hand, bloodDice: handOf({ ...test, risks: 0 }).bloodDice });
  const chosen = chart[hand.risks];
  if (!chosen) return null;
  const most = Math.max(...chart.map(({ meanQualities }) => meanQualities)) || 1;
  return {
    success: percent(chosen.success),
    critical: percent(chosen.critical),
    qualities: decimal(chosen.meanQualities),
    facilities: percent(chosen.successWithFacilities),
    bars: chart.map(({ success, meanQualities }, risks) => ({
      risks,
      chosen: risks === hand.risks,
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

function aspectsView({ model }: Setup, { aspects = [] }: ChoicesInput): object[] {
  const paying = aspects.filter(({ use }) => use !== "flaw").map(({ id }) => id);
  return model.aspects.map((aspect) => {
    const current = aspects.find(({ id }) => id === aspect.id)?.use ?? "none";
    const free =
      current === "flaw" ||
      (current === "none" && aspect.flaw) ||
      !paying.length ||
      paying[0] === aspect.id;
    return {
      ...aspect,
      active: current !== "none",
      cost: free ? t("BM.Dialog.free") : t("BM.Card.effortCost", { cost: ASPECT_COST }),
      uses: ["none", ...ASPECT_USES].map((use) => ({
        use,
        label: t(`BM.Use.${use}`),
        on: use === current,
      })),
    };
  });
}

function resultView(setup: Setup, order: Order, typed: ChoicesInput): object {
  const choices = parseInput(choiceEntries, typed);
  const ready = assemble(setup, choices, order.help);
  const { test, hand, boxes } = ready;
  const automatic = automaticSuccess(hand);
  const labels = {
    automatic:
      automatic.possible &&
      t("BM.Dialog.automatic", { qualities: plural("BM.Count.qualities", automatic.qualities) }),
    prepare: t("BM.Dialog.prepare", { dice: plural("BM.Count.dice", preparationBonus(hand.pool)) }),
    cooperate: t("BM.Dialog.cooperate"),
    persist: t("BM.Dialog.persist"),
  };
  return {
    pool: { value: plural("BM.Count.dice", hand.pool), why: explainPool(test) },
    threshold: {
      value: t("BM.Dialog.threshold", { threshold: hand.threshold }),
      why: t("BM.Why.threshold"),
    },
    cost:
      test.paid > 0 &&
      (test.rank
        ? plural("BM.Count.boxes", test.paid)
        : t("BM.Card.effortCost", { cost: test.paid })),
    tire: boxes > 0 && plural("BM.Dialog.tire", boxes),
    empty: !hand.pool && t(setup.imposed ? "BM.Dialog.failsAnyway" : "BM.Error.emptyPool"),
    odds: order.kind !== "help" && oddsView(ready),
    targets: order.kind === "attack" && hand.pool > 0 && targetOdds(setup, order, choices, hand),
    modes: setup.modes.flatMap((mode) =>
      mode !== "roll" && labels[mode] ? [{ mode, label: labels[mode] }] : [],
    ),
  };
}

/** All that the roll dialog shows, given what has been typed so far. */
export function rollView(setup: Setup, order: Order, typed: ChoicesInput): object {
  const { model, fixed } = setup;
  const pools = model instanceof FigurantModel && model.profile[typed.rank ?? "standard"];
  const weapon = order.kind === "attack" ? armOf(model, order.weapon).weapon : null;
  const difficulty = Number(fixed.difficulty ?? typed.difficulty ?? 0);
  const { value: result, problem } = orProblem(() => resultView(setup, order, typed));
  return {
    typed,
    fixed: {
      ...fixed,
      difficulty: fixed.difficulty !== undefined,
      simple: fixed.simple !== undefined,
    },
    skills: !pools && skillOptions(),
    ranks: pools && labelled("BM.Rank", RANKS),
    dice:
      pools &&
      Object.fromEntries(range(...pools).map((dice) => [dice, plural("BM.Count.dice", dice)])),
    aspects: aspectsView(setup, typed),
    difficulties: DIFFICULTIES.map(({ id, from, to }) => ({
      label: t(`BM.Difficulty.${id}`),
      values: range(to, from)
        .reverse()
        .map((value) => ({ value, label: signed(value), on: value === difficulty })),
    })),
    powers: lendingPowers(model).map((power) => ({
      ...power,
      on: typed.powers?.includes(power.id),
    })),
    // Once ticked it stays, so that a preparation lost meanwhile can be unticked.
    preparation:
      (preparedDice(model) > 0 || typed.prepared) &&
      t("BM.Dialog.prepared", { dice: plural("BM.Count.dice", preparedDice(model)) }),
    throwable: weapon && !weapon.projectile && weapon.range > 0,
    visibilities: !order.card && labelled("BM.Visibility", VISIBILITIES),
    helping: order.kind === "help",
    result,
    problem,
  };
}
