/* A control shows that it has been pressed before the network answers, and then says whom it waits for. */
import { awaitedGm } from "../engine/relay/sending";
import { t } from "../foundry/i18n";

/** Most answers come sooner, and naming the GM for each would only flicker. */
const NAME_GM_AFTER_MS = 1000;

const answers = new WeakMap<Element, Promise<unknown>>();

/** Whether a redraw must leave the element's `aria-busy` alone. */
export const isWaiting = (control: Element): boolean => answers.has(control);

/** Marks `control` as busy until `answer` comes. */
export async function showWaiting<T>(control: HTMLElement, answer: Promise<T>): Promise<T> {
  answers.set(control, answer);
  control.setAttribute("aria-busy", "true");
  let namesGm = false;
  const timer = setTimeout(() => {
    const gm = awaitedGm();
    if (!gm || !control.isConnected) return;
    namesGm = true;
    game.tooltip.activate(control, { text: t("BM.Waiting.for", { gm }) });
  }, NAME_GM_AFTER_MS);
  try {
    return await answer;
  } finally {
    clearTimeout(timer);
    if (namesGm) game.tooltip.deactivate();
    if (answers.get(control) === answer) {
      answers.delete(control);
      control.removeAttribute("aria-busy");
    }
  }
}
