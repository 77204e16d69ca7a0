const FOCUSABLE = "input, select, textarea, button, summary, a[href], [tabindex]";

/** What tells a control from the others, across redraws. */
function identity(element: HTMLElement): string {
  const { do: control, action, tab, key } = element.dataset;
  return [element.tagName, element.getAttribute("name"), control, action, tab, key].join();
}

const isText = (element: unknown): element is HTMLInputElement | HTMLTextAreaElement =>
  element instanceof HTMLTextAreaElement || (element instanceof HTMLInputElement && element.type === "text");

/** Notes the focus, the text being typed and the open `details` under `root`. The result puts them back after a redraw. */
export function rememberFocus(root: HTMLElement | null | undefined): (redrawn: HTMLElement) => void {
  const all = (within: HTMLElement): HTMLElement[] => [...within.querySelectorAll<HTMLElement>(FOCUSABLE)];
  const opened = [...(root?.querySelectorAll<HTMLElement>("details[open][data-key]") ?? [])].map(
    ({ dataset }) => dataset.key,
  );
  const active = document.activeElement;
  const focused = root && active instanceof HTMLElement && root.contains(active) ? active : null;
  const twins = (within: HTMLElement): HTMLElement[] =>
    all(within).filter((other) => focused && identity(other) === identity(focused));
  const position = root && focused ? twins(root).indexOf(focused) : -1;

  return (redrawn) => {
    for (const details of redrawn.querySelectorAll("details")) details.open ||= opened.includes(details.dataset.key);
    const elsewhere = document.activeElement !== document.body && !redrawn.contains(document.activeElement);
    if (!focused || focused.isConnected || elsewhere) return;
    const successor = twins(redrawn)[position];
    (successor ?? redrawn.querySelector<HTMLElement>("[data-home]"))?.focus({ preventScroll: true });
    if (!isText(focused) || !isText(successor)) return;
    if (focused.value !== focused.defaultValue && !focused.dataset.sent) successor.value = focused.value;
    successor.setSelectionRange(focused.selectionStart, focused.selectionEnd);
  };
}
