/* The roll window, where a player makes the choices of a test and sees its odds. */
import * as v from "valibot";
import { isSame } from "../../../platform/core/data";
import { template } from "../../../platform/core/system";
import { parseInput } from "../../../platform/engine/commands/inputs";
import { orProblem, say } from "../../../platform/foundry/i18n";
import { findModel } from "../../../platform/models/lookup";
import { pickedCandidates } from "../../../platform/targeting/candidates";
import { closestTo, isTag } from "../../../platform/ui/dom";
import { SystemForm } from "../../../platform/ui/form";
import { FULL_SHEET } from "../../../platform/ui/placement";
import { readFields } from "../../../platform/ui/window";
import { FigurantModel } from "../../actors/figurant";
import { stanceDice } from "../../rules/figurant";
import { ASPECT_USES } from "../../rules/pool";
import { withFittingRisks } from "../../rules/rolling/assemble";
import { ROLL_MODES, type Order, type RollMode } from "../../rules/rolling/order";
import type { Situation } from "../../rules/rolling/situation";
import { choiceEntries, type ChoicesInput } from "../inputs";
import { sendRoll } from "../send-roll";
import { helperPoolsOf, readSituation, targetsOf } from "../situations";
import { toggleAspect } from "./aspect-choices";
import { targetsAfter, targetsView, type TargetsView } from "./targets-view";
import { bindTray } from "./tray";
import { rollView, type RollView } from "./view";

/** When the pool shrinks, the risks give way. Choices that the rules refuse stay as they are, for the window to say why. */
function withRisksGivingWay(order: Order, typed: ChoicesInput): ChoicesInput {
  const { value: risks } = orProblem(() => {
    const situation = readSituation(order);
    const choices = parseInput(choiceEntries, typed);
    const fitted = withFittingRisks(
      situation,
      choices,
      helperPoolsOf(situation.roller, order.help),
    );
    return fitted === choices ? undefined : fitted.risks;
  });
  return risks === undefined ? typed : { ...typed, risks };
}

type RollWindowView = (RollView | { problem: string; gone: true }) & {
  aim: TargetsView | null;
};

class RollWindow extends SystemForm {
  static override DEFAULT_OPTIONS = {
    classes: ["bm-test-dialog"],
    position: { width: FULL_SHEET.width },
  };
  static override PARTS = {
    form: { template: template("metal/rolls/window"), scrollable: [""] },
  };

  protected override readonly live = true;

  /** The risks that the user asked for. They come back when a pool that was too small for them grows again. */
  #wantedRisks: ChoicesInput["risks"];
  private typed: ChoicesInput;

  constructor(
    private order: Order,
    private heading: string,
    choices: ChoicesInput,
  ) {
    super();
    this.#wantedRisks = choices.risks;
    this.typed = this.#fitted(choices);
  }

  override get title(): string {
    return this.heading;
  }

  protected view(): RollWindowView {
    // The actor may have changed, or gone, since the window opened.
    const drawn = orProblem(() => rollView(readSituation(this.order), this.order, this.typed));
    const aim = targetsView(this.order);
    if (drawn.problem === undefined) return { ...drawn.value, aim };
    return { problem: drawn.problem, gone: true, aim };
  }

  #fitted(typed: ChoicesInput): ChoicesInput {
    return withRisksGivingWay(this.order, { ...typed, risks: this.#wantedRisks });
  }

  /** Too many risks, typed as such, get their message. */
  #chooseRisks(risks: ChoicesInput["risks"]): void {
    this.#wantedRisks = risks;
    this.#update({ ...this.typed, risks });
  }

  /** Pushes come faster than drawings, so the pool is asked again how many risks it allows. */
  #push(added: number): void {
    const { risks = 0 } = parseInput(choiceEntries, this.typed);
    const wanted = { ...this.typed, risks: Math.max(0, risks + added) };
    this.#chooseRisks(withRisksGivingWay(this.order, wanted).risks);
  }

  #retarget(): void {
    const picked = pickedCandidates(readFields(this.element));
    this.order = { ...this.order, targets: targetsAfter(this.order, picked) };
    this.typed = this.#fitted(this.typed);
    const { value: title } = orProblem(() => windowTitle(this.order, readSituation(this.order)));
    this.heading = title ?? this.heading;
    void this.render({ window: { title: this.heading } });
  }

  #read(): ChoicesInput {
    const fields = Object.entries(readFields(this.element));
    const fieldsUnder = (prefix: string): { id: string; value: unknown }[] =>
      fields
        .filter(([name]) => name.startsWith(prefix))
        .map(([name, value]) => ({ id: name.slice(prefix.length), value }));
    const aspects = fieldsUnder("aspect.").flatMap(({ id, value: use }) =>
      v.is(v.picklist(ASPECT_USES), use) ? [{ id, use }] : [],
    );
    const powers = fieldsUnder("power.")
      .filter(({ value }) => value)
      .map(({ id }) => id);
    const plain: ChoicesInput = Object.fromEntries(fields.filter(([name]) => !name.includes(".")));
    const typed = { ...this.typed, ...plain, aspects, powers };
    const figurant = findModel(this.order.actor, FigurantModel);
    // Another rank has another range of dice.
    return figurant && typed.rank && typed.rank !== this.typed.rank
      ? { ...typed, dice: stanceDice(figurant.profile, { rank: typed.rank, high: false }) }
      : typed;
  }

  #update(typed: ChoicesInput): void {
    if (isSame(typed, this.typed)) return;
    this.typed = typed;
    void this.render();
  }

  protected override listen(): void {
    super.listen();
    bindTray(this.element, (risks) => this.#push(risks));
    // The odds follow each key.
    this.element.addEventListener("input", (event) => {
      if (closestTo(event, ".bm-aim")) return this.#retarget();
      const { target } = event;
      if (isTag(target, "input") && target.name === "risks") this.#chooseRisks(target.value);
      else this.#update(this.#fitted(this.#read()));
    });
    this.element.addEventListener("click", (event) => {
      const radio = closestTo(event, ".bm-aspects input");
      if (isTag(radio, "input")) {
        toggleAspect(radio, this.typed);
        this.#update(this.#fitted(this.#read()));
      }
      const button = closestTo(event, "button");
      if (!button) return;
      const { risks, mode } = button.dataset;
      if (risks) this.#chooseRisks(risks);
      if (v.is(v.picklist(ROLL_MODES), mode)) void this.submitOnce(() => this.send(mode));
    });
  }

  protected send(mode: RollMode = "roll"): Promise<string | null> {
    return sendRoll(this.order, this.typed, mode, { remember: true });
  }
}

function windowTitle(order: Order, { roller, title }: Situation): string {
  if (order.kind !== "attack" && order.kind !== "stunt")
    return `${say(roller.name)} · ${say(title)}`;
  const targets = targetsOf(order).map(({ name }) => say(name));
  return `${say(roller.name)} → ${targets.join(", ")} · ${say(title)}`;
}

export async function openRollWindow(
  order: Order,
  situation: Situation,
  choices: ChoicesInput,
): Promise<void> {
  await new RollWindow(order, windowTitle(order, situation), choices).show();
}
