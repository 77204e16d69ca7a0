import * as v from "valibot";
import { parseInput } from "../../platform/commands/inputs";
import { isSame } from "../../platform/core/data";
import { refuse } from "../../platform/core/refusal";
import { template } from "../../platform/core/system";
import { chosenVisibility } from "../../platform/foundry/compat";
import { notifyOnRefusal, orProblem, say } from "../../platform/foundry/i18n";
import { findModel, owns, requireModel } from "../../platform/models/lookup";
import { readFields, SystemWindow } from "../../platform/ui/window";
import {
  MODES,
  orderEntries,
  type ChoicesInput,
  type Mode,
  type Order,
  type OrderInput,
} from "../cards/orders";
import { answer, help, roll } from "../cards/roll-commands";
import { setupOf, targetsOf, type Setup } from "../cards/setup";
import { FigurantModel } from "../models/figurant";
import { MetalActor } from "../models/metal-actor";
import { ASPECT_USES } from "../rules/pool";
import { rollView } from "./roll-view";

function send(order: Order, choices: ChoicesInput, mode: Mode): Promise<string | null> {
  const input = { order, choices, mode, card: order.card };
  return order.kind === "answer"
    ? answer(input)
    : order.kind === "help"
      ? help(input)
      : roll(input);
}

function startingChoices(
  { model, skill, stance, fixed }: Setup,
  given: ChoicesInput,
): ChoicesInput {
  const rank = given.rank ?? stance?.rank ?? "standard";
  const pool = model instanceof FigurantModel && {
    rank,
    dice: model.profile[rank][stance?.high ? 1 : 0],
  };
  return {
    skill,
    ...pool,
    risks: stance ? Math.min(stance.risks, (pool ? pool.dice : 1) - 1) : 0,
    blood: 0,
    bonus: 0,
    simple: fixed.simple ?? false,
    visibility: chosenVisibility(),
    ...given,
  };
}

class RollDialog extends SystemWindow {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    classes: ["bm-test-dialog"],
    position: { width: 500 },
  };
  static override PARTS = {
    form: { template: template("metal/sheets/roll-dialog"), scrollable: [""] },
  };

  protected override readonly live = true;

  #busy = false;

  constructor(
    private readonly order: Order,
    private readonly heading: string,
    private typed: ChoicesInput,
  ) {
    super();
  }

  override get title(): string {
    return this.heading;
  }

  protected view(): object {
    // The actor may have changed, or gone, since the dialog opened.
    const { value, problem } = orProblem(() =>
      rollView(setupOf(this.order), this.order, this.typed),
    );
    return value ?? { problem, gone: true };
  }

  #read(): ChoicesInput {
    const fields = Object.entries(readFields(this.element));
    const under = (prefix: string): [string, unknown][] =>
      fields.flatMap(([name, value]) =>
        name.startsWith(prefix) ? [[name.slice(prefix.length), value]] : [],
      );
    const aspects = under("aspect.").flatMap(([id, use]) =>
      v.is(v.picklist(ASPECT_USES), use) ? [{ id, use }] : [],
    );
    const powers = under("power.").flatMap(([id, on]) => (on ? [id] : []));
    const plain: ChoicesInput = Object.fromEntries(fields.filter(([name]) => !name.includes(".")));
    const typed = { ...this.typed, ...plain, aspects, powers };
    const figurant = findModel(this.order.actor, FigurantModel);
    // Another rank has another range of dice.
    return figurant && typed.rank && typed.rank !== this.typed.rank
      ? { ...typed, dice: figurant.profile[typed.rank][0] }
      : typed;
  }

  #update(typed: ChoicesInput): void {
    if (isSame(typed, this.typed)) return;
    this.typed = typed;
    void this.render();
  }

  protected override listen(): void {
    super.listen();
    // On input, not on change: a redraw when a field loses focus would swallow the click that took it.
    this.element.addEventListener("input", () => this.#update(this.#read()));
    this.element.addEventListener("click", ({ target }) => {
      const { risks, mode } =
        (target instanceof Element && target.closest("button")?.dataset) || {};
      if (risks) this.#update({ ...this.typed, risks });
      if (v.is(v.picklist(MODES), mode)) void this.#submit(mode);
    });
    this.element.addEventListener("submit", (event) => {
      event.preventDefault();
      void this.#submit("roll");
    });
  }

  async #submit(mode: Mode): Promise<void> {
    if (this.#busy) return;
    this.#busy = true;
    const sent = await send(this.order, this.typed, mode);
    if (sent) await this.close();
    else this.#busy = false;
  }
}

/** Starts a roll: at once with the defaults if `quick`, else in the dialog. Resolves to the card's id if it is rolled. */
export async function begin(
  input: OrderInput,
  given: ChoicesInput = {},
  quick = false,
): Promise<string | null> {
  return notifyOnRefusal(async () => {
    const order = parseInput(orderEntries, input);
    const model = requireModel(order.actor, MetalActor);
    if (!owns(game.user, model.parent)) refuse("notYours", { name: model.name });
    const setup = setupOf(order);
    const choices = startingChoices(setup, given);
    if (quick) return send(order, choices, "roll");
    const aimed =
      order.kind === "attack"
        ? ` → ${targetsOf(order)
            .map(({ name }) => name)
            .join(", ")}`
        : "";
    await new RollDialog(order, `${model.name}${aimed} · ${say(setup.title)}`, choices).show();
    return null;
  });
}
