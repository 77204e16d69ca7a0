import * as v from "valibot";
import { refuse } from "../../platform/core/refusal";
import { template } from "../../platform/core/system";
import { defineControl } from "../../platform/ui/controls";
import { closestTo } from "../../platform/ui/dom";
import { SystemForm } from "../../platform/ui/form";
import { readFields } from "../../platform/ui/window";
import type { Condition } from "../rules/conditions";
import { conditionFieldsView, readConditionFields, type ConditionFieldsView } from "./form";
import { conditionNamed, forgetCondition, knownConditions, usedConditions } from "./known";
import { conditionView, type ConditionView } from "./labels";

interface ConditionPickerView {
  known: (ConditionView & { isUsed: boolean })[];
  fields: ConditionFieldsView;
}

/** Asks for a condition: a known one with a click, or any other by its name and figures. */
export class ConditionPicker extends SystemForm {
  static override DEFAULT_OPTIONS = {
    classes: ["bm-condition-picker"],
    position: { width: 500 },
  };
  static override PARTS = { form: { template: template("metal/conditions/picker") } };

  protected override readonly live = true;

  readonly #fields: ConditionFieldsView;

  constructor(
    private readonly heading: string,
    private readonly onPicked: (condition: Condition) => unknown,
    shown?: Condition,
  ) {
    super();
    this.#fields = { ...conditionFieldsView(shown), unfolded: true };
  }

  override get title(): string {
    return this.heading;
  }

  protected view(): ConditionPickerView {
    const used = game.user.isGM ? usedConditions().map(({ name }) => name) : [];
    const known = knownConditions().map((condition) => ({
      ...conditionView(condition),
      isUsed: used.includes(condition.name),
    }));
    return { known, fields: this.#fields };
  }

  protected override listen(): void {
    super.listen();
    this.element.addEventListener("click", (event) => {
      const name = closestTo(event, "button[data-known]")?.dataset.known;
      const condition = name && conditionNamed(name);
      if (condition) void this.submitOnce(() => this.onPicked(condition));
    });
  }

  protected send(): unknown {
    const typed = readConditionFields(readFields(this.element));
    return this.onPicked(typed ?? refuse("unnamedCondition"));
  }
}

/** Opens the picker, with `shown` in its fields. It stays open if `onPicked` refuses, or resolves to null. */
export const pickCondition = (
  title: string,
  onPicked: (condition: Condition) => unknown,
  shown?: Condition,
): Promise<void> => new ConditionPicker(title, onPicked, shown).show();

export const forgetUsed = defineControl(
  "metal.forgetCondition",
  { condition: v.string() },
  ({ condition }) => (game.user.isGM ? forgetCondition(condition) : refuse("gmOnly")),
);
