import * as v from "valibot";
import type { Data } from "../../platform/core/data";
import { LIMITS } from "../../platform/core/limits";
import { sum } from "../../platform/core/numbers";
import { quantityAfter } from "../../platform/core/typed-numbers";
import { phrase, refuse } from "../../platform/core/refusal";
import { updateDocument } from "../../platform/foundry/adapter";
import { say, t } from "../../platform/foundry/i18n";
import { modelIn, requireModel } from "../../platform/models/lookup";
import { defineControl } from "../../platform/ui/controls";
import { prompt, type PromptOptions } from "../../platform/ui/prompt";
import { COUNTERS, DEFAULT_LINES, THRESHOLDS, type Counter } from "../rules/counters";
import { worldLines } from "../settings";
import { CharacterModel } from "./character";
import { FigurantModel } from "./figurant";
import { MetalActor } from "./metal-actor";

/** The form for the lines of one actor's counters, or with no actor, of the world's. */
function linesPrompt(actor?: string): PromptOptions {
  const model = actor ? requireModel(actor, MetalActor) : null;
  const figurant = modelIn(model?.parent, FigurantModel);
  const character = modelIn(model?.parent, CharacterModel);

  function currentLines(): { counter: Counter | "ticked"; lines: readonly number[] }[] {
    if (figurant) return [{ counter: "ticked", lines: figurant.counterLines }];
    return COUNTERS.map((counter) => ({
      counter,
      lines: character?.linesOf(counter) ?? worldLines.get()[counter],
    }));
  }

  const shownRows = currentLines();

  function read(values: Data, counter: string): readonly number[] {
    if (values.reset) return model ? [] : DEFAULT_LINES;
    const shown = shownRows.find((row) => row.counter === counter)?.lines ?? [];
    const lines = THRESHOLDS.map((_, line) =>
      quantityAfter(String(values[`${counter}${line}`]), {
        field: phrase(`BM.Counter.${counter}`),
        current: shown[line] ?? 0,
        max: LIMITS.boxesPerLine,
      }),
    );
    return sum(lines) ? lines : refuse("noBoxes");
  }

  return {
    title: model ? `${say(model.name)} · ${t("BM.Menu.lines.name")}` : t("BM.Menu.lines.name"),
    hint: t("BM.Menu.lines.hint"),
    action: t("BM.Tool.save"),
    partial: "metal.lines",
    data: {
      thresholds: THRESHOLDS,
      rows: shownRows.map(({ counter, lines }) => ({
        counter,
        label: t(`BM.Counter.${counter}`),
        lines,
      })),
    },
    submit(values) {
      if (!game.user.isGM) refuse("gmOnly");
      if (figurant)
        return updateDocument(figurant.parent, { "system.lines": read(values, "ticked") });
      const lines = {
        fatigue: read(values, "fatigue"),
        weakness: read(values, "weakness"),
        tension: read(values, "tension"),
      };
      return model
        ? updateDocument(model.parent, { "system.lines": lines })
        : worldLines.set(lines);
    },
  };
}

export const promptLines = (actor?: string): Promise<void> => prompt(linesPrompt(actor));

export const openLines = defineControl(
  "metal.lines",
  { actor: v.optional(v.string()) },
  ({ actor }) => promptLines(actor),
);
