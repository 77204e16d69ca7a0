import * as v from "valibot";
import { isSame, type Data } from "../core/data";
import { parseInput, type Output } from "../engine/commands/inputs";
import { notifyOnRefusal } from "../foundry/i18n";
import { closestTo, isElement, isField, type Field } from "./dom";
import { bindFields, enteredIn } from "./fields";
import { ignoreRepeatedEnter } from "./presses";
import { showWaiting } from "./waiting";

export interface Control {
  name: string;
  press: (input: Data) => unknown;
}

const controls = new Map<string, (input: Data) => unknown>();

export function registerControls(listed: readonly Control[]): void {
  for (const { name, press } of listed) {
    if (controls.has(name)) throw new Error(`The control ${name} is defined twice.`);
    controls.set(name, press);
  }
}

/** Declares what `data-do="<name>"` does on this tab alone, such as opening a window. Commands are controls too. */
export function defineControl<Entries extends v.ObjectEntries>(
  name: string,
  entries: Entries,
  run: (input: Output<Entries>) => unknown,
): Control {
  return { name, press: (input) => run(parseInput(entries, input)) };
}

function run(name: string, input: Data): unknown {
  const control = controls.get(name);
  if (!control) throw new Error(`There is no control named ${name}.`);
  return control(input);
}

/** The last press, until it has had its answer. */
let busy: { name: string; input: Data; answer: Promise<unknown> } | null = null;

/** Runs a control. A press that repeats one still unanswered shares its answer, unless the control has `data-repeats`. */
export function press(name: string, input: Data): Promise<unknown> {
  if (busy?.name === name && isSame(busy.input, input) && !("repeats" in input)) return busy.answer;
  const answer = notifyOnRefusal(() => run(name, input)).finally(() => {
    if (busy?.answer === answer) busy = null;
  });
  busy = { name, input, answer };
  return answer;
}

/** The data attributes of `element` and of its ancestors within `root`; the nearest wins. */
function dataAround(element: HTMLElement | null, root: HTMLElement): Data {
  if (!element || element === root) return {};
  return { ...dataAround(element.parentElement, root), ...element.dataset };
}

/** Foundry shows tooltips on hover only, and keeps Tab for its tokens unless the focused element claims it. */
function followKeyboard({ target }: Event): void {
  if (!isElement(target) || !target.matches(":focus-visible")) return;
  if (!target.matches(".bm-card")) target.dataset.keyboardFocus = "true";
  if (target.dataset.tooltipText) game.tooltip.activate(target);
}

/** A choice in a `[data-menu]` folds the `details` around it. */
function foldMenuOf(control: HTMLElement): void {
  const fold = control.closest("[data-menu]")?.closest("details");
  fold?.removeAttribute("open");
  fold?.querySelector("summary")?.focus();
}

interface ControlOptions {
  /** Draws `root` again from stored data. */
  drawAgain?: () => unknown;
  /** Saves a field that has a `name` and no `data-do`. Without it, such fields wait for their form's button. */
  saveNamedField?: (field: Field) => Promise<unknown>;
}

/**
 * Makes the controls under `root` work. A control's input is `base`, the data attributes around it, `shift`, the
 * `value` of a field, and as `picks` the values of the ticked `[data-pick]` boxes in its `[data-picks]` ancestor.
 */
export function bindControls(
  root: HTMLElement,
  base: () => Data,
  { drawAgain, saveNamedField }: ControlOptions = {},
): void {
  async function activate(control: HTMLElement, extra: Data): Promise<unknown> {
    const group = control.closest("[data-picks]");
    const picked = [...(group?.querySelectorAll<HTMLInputElement>("[data-pick]:checked") ?? [])];
    const pressed = press(control.dataset.do ?? "", {
      ...base(),
      ...dataAround(control, root),
      picks: picked.map((box) => box.value),
      ...extra,
    });
    const answer = await showWaiting(control, pressed);
    // Picks outlive redraws, until a command has used them. It answers with its id.
    if (typeof answer === "string") for (const box of picked) box.checked = false;
    return answer;
  }

  function send(field: Field): Promise<unknown> | undefined {
    if (field.dataset.do) return activate(field, { value: enteredIn(field) });
    return field.name ? saveNamedField?.(field) : undefined;
  }

  root.addEventListener("click", (event) => {
    const control = closestTo(event, "[data-do]");
    if (!control || isField(control)) return;
    event.stopPropagation();
    foldMenuOf(control);
    // The second click of a double click would land on whatever the first one drew there.
    if (event.detail < 2 || "repeats" in control.dataset)
      void activate(control, { shift: event.shiftKey });
  });
  root.addEventListener("keydown", ignoreRepeatedEnter);
  root.addEventListener("focusin", followKeyboard);
  root.addEventListener("focusout", () => game.tooltip.deactivate());
  bindFields(root, { send, drawAgain });
}
