/* The aspects of the roll window: one click on a name puts it to its main use, and another takes it back. */
import { signed } from "../../../platform/core/numbers";
import { plural, t } from "../../../platform/foundry/i18n";
import { ASPECT_COST, ASPECT_USES, type AspectUse } from "../../rules/pool";
import type { Aspect } from "../../rules/rolling/roller";
import type { Situation } from "../../rules/rolling/situation";
import type { ChoicesInput } from "../inputs";

interface UseView {
  use: AspectUse | "none";
  label: string;
  on: boolean;
  /** Whether this is the aspect's main use, whose button bears the aspect's name. */
  main?: boolean;
  dice?: string;
  hint?: string;
}

export interface AspectChoiceView extends Aspect {
  /** Whether it is a god-weapon's. */
  divine: boolean;
  uses: UseView[];
}

export function aspectChoiceViews(
  { roller }: Situation,
  { aspects = [] }: ChoicesInput,
  { rerolls, divine }: { rerolls: boolean; divine: Aspect[] },
): AspectChoiceView[] {
  const offered = ASPECT_USES.filter((use) => rerolls || use !== "reroll");
  return roller.aspects.map((aspect) => {
    const current = aspects.find(({ id }) => id === aspect.id)?.use;
    const mainUse: AspectUse = aspect.flaw ? "flaw" : "boost";
    const viewOf = (use: AspectUse): UseView => ({
      use,
      label: t(`BM.Use.${use}`),
      on: use === current,
      main: use === mainUse,
      dice: signed(use === "flaw" ? -aspect.score : aspect.score),
      hint: t(`BM.UseHint.${use}`, { dice: plural("BM.Count.dice", aspect.score) }),
    });
    const uses = [mainUse, ...offered.filter((use) => use !== mainUse)].map(viewOf);
    return {
      ...aspect,
      divine: divine.some(({ id }) => id === aspect.id),
      uses: [{ use: "none", label: t("BM.Use.none"), on: !current }, ...uses],
    };
  });
}

/** What one more boost or reroll would cost. */
export function aspectPrice({ aspects = [] }: ChoicesInput): string {
  const hasUsedFreeOne = aspects.some(({ use }) => use !== "flaw");
  return t(hasUsedFreeOne ? "BM.Dialog.nextCosts" : "BM.Dialog.firstFree", { cost: ASPECT_COST });
}

/** A radio button cannot be unticked. A click on the ticked one switches its aspect off, or on if it is off. */
export function toggleAspect(radio: HTMLInputElement, { aspects = [] }: ChoicesInput): void {
  const current = aspects.find(({ id }) => `aspect.${id}` === radio.name)?.use ?? "none";
  if (radio.value !== current) return;
  const other = current === "none" ? ".bm-main-use input" : "[value=none]";
  const input = radio.closest("[role=radiogroup]")?.querySelector<HTMLInputElement>(other);
  if (!input) return;
  input.checked = true;
  input.focus({ preventScroll: true });
}
