/* What a user enters in a field stays there, whatever is redrawn, until it is stored or refused. */
import {
  isCheckbox,
  isField,
  isFocused,
  isTag,
  isTextField,
  type Field,
  type TextField,
} from "./dom";

/** The text fields that hold something not yet sent. */
const typedIn = new WeakSet<Field>();
/** The last value sent from a field, until it has had its answer. */
const unanswered = new WeakMap<Field, Promise<unknown>>();

/** Whether a field shows the user's value rather than the stored one. */
export const holdsEntry = (field: Field): boolean => typedIn.has(field) || unanswered.has(field);

export const enteredIn = (field: Field): string | boolean =>
  isCheckbox(field) ? field.checked : field.value;

/** Puts back what the last drawing gave a field. */
function resetField(field: Field): void {
  if (isTag(field, "select")) {
    for (const option of field.options) option.selected = option.defaultSelected;
  } else if (isCheckbox(field)) {
    field.checked = field.defaultChecked;
  } else {
    field.value = field.defaultValue;
  }
}

export interface FieldHandling {
  /** Resolves to null on a refusal. Gives undefined for a field that waits for its form's button. */
  send: (field: Field) => Promise<unknown> | undefined;
  /** Called once a value is accepted: if `+2` was typed over 2, no change of data will correct it. */
  drawAgain?: () => unknown;
}

/** Text is sent on Enter or on leaving its field; anything else, as soon as it changes. */
export function bindFields(root: HTMLElement, { send, drawAgain }: FieldHandling): void {
  async function submit(field: Field): Promise<void> {
    const answer = send(field);
    if (!answer) return;
    unanswered.set(field, answer);
    let isAccepted = false;
    try {
      isAccepted = (await answer) !== null;
    } finally {
      if (unanswered.get(field) === answer) unanswered.delete(field);
      if (isAccepted) drawAgain?.();
      else if (!holdsEntry(field)) resetField(field);
    }
  }

  function submitText(field: TextField): void {
    if (!typedIn.delete(field)) return;
    if (field.value !== field.defaultValue || unanswered.has(field)) void submit(field);
  }

  root.addEventListener("input", ({ target }) => {
    if (isTextField(target)) typedIn.add(target);
  });
  root.addEventListener("keydown", ({ key, target, isComposing }) => {
    if (key === "Enter" && !isComposing && isTag(target, "input")) submitText(target);
  });
  root.addEventListener("focusout", ({ target }) => {
    if (!isTextField(target)) return;
    // A redraw that moves a field blurs it too, but then gives it back the focus, or has removed it.
    queueMicrotask(() => {
      const isLeft = !isFocused(target) || !target.ownerDocument.hasFocus();
      if (target.isConnected && isLeft) submitText(target);
    });
  });
  const onChange = (event: Event): void => {
    const { target } = event;
    if (!isField(target) || !(target.name || target.dataset.do)) return;
    if (target.closest("prose-mirror")) return;
    // Foundry would submit the whole form, from this tab's copy.
    event.stopPropagation();
    if (!isTextField(target)) void submit(target);
  };
  root.addEventListener("change", onChange, { capture: true });
}
