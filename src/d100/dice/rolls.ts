import { checkWhole } from "../../platform/core/numbers";
import { SystemRoll } from "../../platform/foundry/rolls";
import { levelOf, succeeds, type RollResult } from "../rules/arithmetic/rolls";

/** A d100 against a skill. Never rename the class: messages find their rolls' classes by name, and macros use it. */
export class D100Roll extends SystemRoll {
  /** Makes a roll against `target`, the skill at its grade. */
  static against({ target }: { target: number }): D100Roll {
    const roll = new D100Roll("1d100");
    Object.assign(roll.options, { target: checkWhole("target", target) });
    return roll;
  }

  get target(): number | null {
    return this.wholeOption("target");
  }

  /** The result as it was rolled. A later change of grade, or a foe's skill above 100, does not alter it. */
  get outcome(): (RollResult & { success: boolean }) | null {
    const { target } = this;
    const [roll] = this.faces;
    if (target === null || roll === undefined) return null;
    const level = levelOf(target, roll);
    return { target, roll, level, success: succeeds({ level }) };
  }
}
