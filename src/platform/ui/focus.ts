const FOCUSABLE = "input, select, textarea, button, summary, a[href], [tabindex]";

function rowOf(element: HTMLElement): string | undefined {
  const row = element.closest<HTMLElement>(
    "[data-combatant], [data-item], [data-row], [data-ref]",
  )?.dataset;
  return row?.combatant ?? row?.item ?? row?.row ?? row?.ref;
}

/** What tells a control from the others, across redraws. */
function identity(element: HTMLElement): string {
  const { do: control, action, tab, key } = element.dataset;
  return [
    rowOf(element),
    element.tagName,
    element.getAttribute("name"),
    control,
    action,
    tab,
    key,
  ].join();
}

const isText = (element: unknown): element is HTMLInputElement | HTMLTextAreaElement =>
  element instanceof HTMLTextAreaElement ||
  (element instanceof HTMLInputElement && element.type === "text");

/** Notes the focus, the text being typed and the open `details` under `root`. The result puts them back after a redraw. */
export function rememberFocus(
  root: HTMLElement | null | undefined,
): (redrawn: HTMLElement) => void {
  const all = (within: HTMLElement): HTMLElement[] => [
    ...within.querySelectorAll<HTMLElement>(FOCUSABLE),
  ];
  const opened = [...(root?.querySelectorAll<HTMLElement>("details[open][data-key]") ?? [])].map(
    ({ dataset }) => dataset.key,
  );
  const active = document.activeElement;
  const focused = root && active instanceof HTMLElement && root.contains(active) ? active : null;
  const twins = (within: HTMLElement): HTMLElement[] =>
    all(within).filter((other) => focused && identity(other) === identity(focused));
  const position = root && focused ? twins(root).indexOf(focused) : -1;

  return (redrawn) => {
    for (const details of redrawn.querySelectorAll("details"))
      details.open ||= opened.includes(details.dataset.key);
    const elsewhere =
      document.activeElement !== document.body && !redrawn.contains(document.activeElement);
    if (!focused || focused.isConnected || elsewhere) return;
    const successor = twins(redrawn)[position];
    const neighbour = rowOf(focused)
      ? all(redrawn).find((other) => rowOf(other) === rowOf(focused))
      : null;
    (successor ?? neighbour ?? redrawn.querySelector<HTMLElement>("[data-home]"))?.focus({
      preventScroll: true,
    });
    if (!isText(focused) || !isText(successor)) return;
    if (focused.value !== focused.defaultValue && !focused.dataset.sent)
      successor.value = focused.value;
    successor.setSelectionRange(focused.selectionStart, focused.selectionEnd);
  };
}

const LONGEST_PRESS_MS = 1000;
let pressing: Promise<unknown> | undefined;

/** Resolves once no button is held down. Leaving a field saves it, and that redraw would swallow the click that left it. */
export const afterClick = async (): Promise<void> => void (await pressing);

export function watchPresses(): void {
  const hold = ({ target }: Event): void => {
    if (
      !(target instanceof Element) ||
      !target.closest(".bm :is(button, label, summary, [type=checkbox])")
    )
      return;
    pressing = new Promise((resolve) => {
      const signal = AbortSignal.timeout(LONGEST_PRESS_MS);
      signal.addEventListener("abort", resolve);
      for (const end of ["pointerup", "pointercancel"])
        addEventListener(end, () => setTimeout(resolve), { once: true, signal });
    });
  };
  addEventListener("pointerdown", hold, { capture: true });
}
