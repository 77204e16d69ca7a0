import type * as v from "valibot";
import { parseInput, type Output } from "../commands/inputs";
import type { Data } from "../core/data";
import { isSame } from "../core/data";
import { notifyOnRefusal } from "../foundry/i18n";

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

/** The last press, until it has had its answer. */
let busy: { name: string; input: Data; answer: Promise<unknown> } | null = null;

/** The same press twice in a row, with no answer yet, happens once, unless its control has `data-repeats`. */
export function press(name: string, input: Data): Promise<unknown> {
  const run = controls.get(name);
  if (!run) throw new Error(`There is no control named ${name}.`);
  if (busy?.name === name && isSame(busy.input, input) && !("repeats" in input)) return busy.answer;
  const answer = notifyOnRefusal(() => run(input)).finally(() => {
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

const isField = (target: unknown): target is HTMLInputElement | HTMLSelectElement =>
  target instanceof HTMLInputElement || target instanceof HTMLSelectElement;

/** Foundry shows tooltips on hover only, and keeps Tab for its tokens unless the focused element claims it. */
function followKeyboard({ target }: Event): void {
  if (!(target instanceof HTMLElement) || !target.matches(":focus-visible")) return;
  if (!target.matches(".bm-card")) target.dataset.keyboardFocus = "true";
  if (target.dataset.tooltipText) game.tooltip.activate(target);
}

/**
 * Makes the controls under `root` work. A control's input is `base`, the data attributes around it, `shift`, the
 * `value` of a field, and as `picks` the values of the ticked `[data-pick]` boxes in its `[data-picks]` ancestor.
 */
export function bindControls(root: HTMLElement, base: () => Data): void {
  const activate = (element: HTMLElement, extra: Data): Promise<unknown> => {
    const ticked =
      element.closest("[data-picks]")?.querySelectorAll<HTMLInputElement>("[data-pick]:checked") ??
      [];
    const picks = [...ticked].map((box) => box.value);
    return press(element.dataset.do ?? "", {
      ...base(),
      ...dataAround(element, root),
      picks,
      ...extra,
    });
  };
  root.addEventListener("click", (event) => {
    const element =
      event.target instanceof Element ? event.target.closest<HTMLElement>("[data-do]") : null;
    if (!element || isField(element)) return;
    event.stopPropagation();
    // The second click of a double click would land on whatever the first one drew there.
    if (event.detail < 2 || "repeats" in element.dataset)
      void activate(element, { shift: event.shiftKey });
  });
  root.addEventListener("change", ({ target }) => {
    if (!isField(target) || !target.dataset.do) return;
    const value =
      target instanceof HTMLInputElement && target.type === "checkbox"
        ? target.checked
        : target.value;
    void activate(target, { value }).then((result) => {
      if (result === null) resetField(target);
    });
  });
  root.addEventListener("focusin", followKeyboard);
  root.addEventListener("focusout", () => game.tooltip.deactivate());
}

/** Puts back what a field showed when it was drawn. */
export function resetField(
  field: HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement,
): void {
  if (field instanceof HTMLSelectElement)
    for (const option of field.options) option.selected = option.defaultSelected;
  else if (field instanceof HTMLInputElement && field.type === "checkbox")
    field.checked = field.defaultChecked;
  else field.value = field.defaultValue;
}
