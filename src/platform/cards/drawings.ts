/*
 * Foundry replaces a message's element whenever it draws it again, in each place that shows it: the log, a pop-out, a
 * notification. Before the browser paints, we put the old card back and patch it, so that what the user was doing stays.
 */
import { isElement, isFocused } from "../ui/dom";
import { patch } from "../ui/patch";

const drawingsOf = new WeakMap<ChatMessage, WeakRef<HTMLElement>[]>();
/** The control that had the focus in a drawing, which the page forgets as soon as that drawing leaves it. */
const focusIn = new WeakMap<HTMLElement, HTMLElement>();
const watchedPlaces = new WeakSet<Element>();

function followFocus(drawing: HTMLElement): void {
  drawing.addEventListener("focusin", ({ target }) => {
    if (isElement(target)) focusIn.set(drawing, target);
  });
  drawing.addEventListener("focusout", () =>
    queueMicrotask(() => {
      const control = focusIn.get(drawing);
      if (control && drawing.isConnected && !isFocused(control)) focusIn.delete(drawing);
    }),
  );
}

function putBackReplaced(place: Element, records: MutationRecord[]): void {
  const done = new Set<string>();
  for (const removed of records.flatMap(({ removedNodes }) => [...removedNodes])) {
    const old = isElement(removed) ? removed.querySelector<HTMLElement>("[data-card]") : null;
    const uuid = old?.dataset.card;
    if (!old || !uuid || old.isConnected || done.has(uuid)) continue;
    done.add(uuid);
    const drawn = place.querySelector<HTMLElement>(`[data-card="${uuid}"]`);
    if (!drawn) continue;
    drawn.replaceWith(old);
    const { activeElement, body } = place.ownerDocument;
    patch(old, drawn, activeElement === body ? focusIn.get(old) : null);
  }
}

function watchPlaceOf(drawing: HTMLElement): void {
  const place = drawing.closest("[data-message-id]")?.parentElement;
  if (!place || watchedPlaces.has(place)) return;
  watchedPlaces.add(place);
  const observer = new MutationObserver((records) => putBackReplaced(place, records));
  observer.observe(place, { childList: true });
}

/** To call with each new drawing of a card, before Foundry puts it on the page. */
export function noteDrawing(message: ChatMessage, drawn: HTMLElement): void {
  const earlier = (drawingsOf.get(message) ?? []).flatMap((drawing) => drawing.deref() ?? []);
  for (const drawing of earlier) watchPlaceOf(drawing);
  drawingsOf.set(
    message,
    [...earlier, drawn].map((drawing) => new WeakRef(drawing)),
  );
  followFocus(drawn);
}
