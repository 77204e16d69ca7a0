/* A scale is a strip of named steps, such as difficulties. If a step spans several values, a list beside it is the field. */
import { closestTo, isTag } from "./dom";

export interface ScaleStep {
  label: string;
  /** Choosing the step picks the first of these. */
  options: { value: string; label: string }[];
}

/** For the `scale` partial. */
export interface ScaleView {
  name: string;
  label: string;
  /** The name of the radio buttons: the field's own, unless the list has it. */
  stepsName: string;
  steps: { label: string; figure: string; value: string; values: string; on: boolean }[];
  /** Every value, for the fine adjustment. Null if each step has only one. */
  fine: { value: string; label: string; on: boolean }[] | null;
}

export function scaleView(
  { name, label, value }: { name: string; label: string; value: string },
  steps: ScaleStep[],
): ScaleView {
  const all = steps.flatMap(({ options }) => options);
  const hasList = all.length > steps.length;
  return {
    name,
    label,
    stepsName: hasList ? `${name}.step` : name,
    steps: steps.map(({ label, options }) => ({
      label,
      figure: options[0]?.label ?? "",
      value: options[0]?.value ?? "",
      values: options.map((option) => option.value).join(" "),
      on: options.some((option) => option.value === value),
    })),
    fine: hasList ? all.map((option) => ({ ...option, on: option.value === value })) : null,
  };
}

function keepInStep(event: Event): void {
  const scale = closestTo(event, ".bm-scale");
  const list = scale?.querySelector("select");
  if (!scale || !list) return;
  if (isTag(event.target, "input")) list.value = event.target.value;
  const step = scale.querySelector<HTMLInputElement>(`[data-values~="${list.value}"]`);
  if (step) step.checked = true;
}

function nudge(event: Event): void {
  const button = closestTo(event, "[data-nudge]");
  const list = button?.closest(".bm-scale")?.querySelector("select");
  const option = list?.options[list.selectedIndex + Number(button?.dataset.nudge)];
  if (!list || !option) return;
  list.value = option.value;
  list.dispatchEvent(new Event("input", { bubbles: true }));
}

/** Keeps the steps and the list of each scale under `root` in agreement, before a form reads them. */
export function bindScales(root: HTMLElement): void {
  root.addEventListener("input", keepInStep, { capture: true });
  root.addEventListener("click", nudge);
}
