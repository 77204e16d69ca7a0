/* A redraw patches the page, so that the elements stay, and with them the focus, the caret and the scroll. */
import { Idiomorph } from "idiomorph";
import { isSame } from "../core/data";
import { mixIntoApplication } from "../foundry/adapter";
import { focusedIn, isCheckbox, isField, isFocused, isTag, isTextField } from "./dom";
import { holdsEntry } from "./fields";
import { handOverEnter } from "./presses";
import { isWaiting } from "./waiting";

const FOCUSABLE = "input, select, textarea, button, summary, a[href], [tabindex]";

/** The data attributes that say what a row is about. */
const ROW_KEYS = ["combatant", "item", "row", "ref", "actor", "location", "counter", "list"];
/** The attributes that tell a control from the others, on it or around it. They must not change with what it shows. */
const IDENTITY_ATTRIBUTES = new Set(
  [
    ...ROW_KEYS,
    ...["do", "action", "tab", "key", "field", "mark", "test", "pending"],
    ...["uuid", "skill", "weapon", "power", "risks", "mode"],
  ].map((key) => `data-${key}`),
);

/** For each patched element, the id given to each identity under it. */
const idsByRoot = new WeakMap<HTMLElement, Map<string, string>>();
let idCount = 0;

/** The identifying attributes of an element and of those around it. `known` spares reading a row again for each control. */
function placeOf(element: Element | null, known: Map<Element, string>): string {
  if (!element) return "";
  const found = known.get(element);
  if (found !== undefined) return found;
  const own = element.getAttributeNames().filter((name) => IDENTITY_ATTRIBUTES.has(name));
  const parts = own.sort().map((name) => `${name}=${element.getAttribute(name)}`);
  const place = [...parts, placeOf(element.parentElement, known)].filter(Boolean).join();
  known.set(element, place);
  return place;
}

function identityOf(control: HTMLElement, places: Map<Element, string>): string {
  const parts = [control.localName, control.getAttribute("name")];
  if (control.matches("[type=checkbox], [type=radio]")) parts.push(control.getAttribute("value"));
  // A die that shows another face is no longer the one that was picked.
  if ("pick" in control.dataset) parts.push(control.getAttribute("aria-label"));
  return [...parts, placeOf(control, places)].join();
}

/** Idiomorph matches by id, or else by position, which would turn a field being typed in into its neighbour. */
function giveIds(root: HTMLElement, ids: Map<string, string>): void {
  const twinCounts = new Map<string, number>();
  const places = new Map<Element, string>([[root, ""]]);
  for (const control of root.querySelectorAll<HTMLElement>(`${FOCUSABLE}, details`)) {
    const identity = identityOf(control, places);
    const occurrence = twinCounts.get(identity) ?? 0;
    twinCounts.set(identity, occurrence + 1);
    const key = `${identity}#${occurrence}`;
    if (!ids.has(key)) {
      idCount += 1;
      ids.set(key, `bm-control-${idCount}`);
    }
    control.id ||= ids.get(key) ?? "";
  }
}

/** Copies what the user has entered or picked to the new drawing, so that the patch finds nothing to change. */
function keepEntry(shown: Node, drawn: Node): boolean {
  if (!isField(shown)) return true;
  const isNeverStored = "pick" in shown.dataset || "entry" in shown.dataset;
  if (!holdsEntry(shown) && !isNeverStored) return true;
  if (isCheckbox(shown) && isCheckbox(drawn)) drawn.checked = shown.checked;
  if (isTextField(drawn)) drawn.value = shown.value;
  if (!isTag(shown, "select")) return true;
  // Patching its options would move the choice: only note the stored one, for a refusal to go back to.
  const choice = shown.value;
  const stored = isTag(drawn, "select") ? drawn.value : "";
  for (const option of shown.options) option.defaultSelected = option.value === stored;
  shown.value = choice;
  return false;
}

const entriesIn = (row: Element): unknown[] =>
  [...row.querySelectorAll("input, select, textarea")]
    .filter(isField)
    .map((field) => (isCheckbox(field) ? field.checked : field.value));

/** Most rows of a long list have not changed, and comparing one costs far less than patching it. */
function isUnchangedRow(shown: Node, drawn: Node): boolean {
  if (!isTag(shown, "li") || !isTag(drawn, "li")) return false;
  return shown.isEqualNode(drawn) && isSame(entriesIn(shown), entriesIn(drawn));
}

const needsPatch = (shown: Node, drawn: Node): boolean =>
  !isUnchangedRow(shown, drawn) && keepEntry(shown, drawn);

/** Some attributes come from the user's gestures, not from the template. */
function isDrawnAttribute(name: string, element: Element): boolean {
  if (element.localName === "details") return name !== "open";
  if (element.localName === "textarea" && name === "style") return false;
  if (name === "aria-busy") return !isWaiting(element);
  return name !== "data-keyboard-focus";
}

/** Returns the function that gives the focus back after a patch: to the same control, or else to one of its row. */
function rememberFocus(root: HTMLElement, focused: HTMLElement): () => void {
  const row = focused.closest(ROW_KEYS.map((key) => `[data-${key}]`).join());
  const wasAllSelected =
    isTextField(focused) &&
    focused.selectionStart === 0 &&
    focused.selectionEnd === focused.value.length;
  return () => {
    const neighbour = row?.isConnected ? row.querySelector<HTMLElement>(FOCUSABLE) : null;
    const successor = focused.isConnected
      ? focused
      : (neighbour ?? root.querySelector<HTMLElement>("[data-home]"));
    if (!successor) return;
    if (!isFocused(successor)) successor.focus({ preventScroll: true });
    handOverEnter(focused, successor);
    // Someone who has just tabbed into a field means to type over it, even if its value changes first.
    if (wasAllSelected && isTextField(focused)) focused.select();
  };
}

/** Makes `shown` look like `drawn`. `focused` is for an element that has just been off the page. */
export function patch(shown: HTMLElement, drawn: HTMLElement, focused = focusedIn(shown)): void {
  const ids = idsByRoot.get(shown) ?? new Map<string, string>();
  if (!idsByRoot.has(shown)) giveIds(shown, ids);
  idsByRoot.set(shown, ids);
  giveIds(drawn, ids);
  const restoreFocus = focused && rememberFocus(shown, focused);
  void Idiomorph.morph(shown, drawn, {
    restoreFocus: false,
    callbacks: { beforeNodeMorphed: needsPatch, beforeAttributeUpdated: isDrawnAttribute },
  });
  restoreFocus?.();
}

/** A rich-text editor builds its own content, which a patch would wreck. */
const hasEditor = (part: HTMLElement): boolean => part.querySelector("prose-mirror") !== null;

/** Gives an application made of Handlebars parts redraws that patch them. */
export const withPatchedParts = <Base extends object>(base: Base): Base =>
  mixIntoApplication(
    base,
    (Application) =>
      class PatchedApplication extends Application {
        override _replaceHTML(
          parts: Record<string, HTMLElement>,
          content: HTMLElement,
          options: object,
        ): void {
          const unpatched: Record<string, HTMLElement> = {};
          for (const [id, drawn] of Object.entries(parts)) {
            const shown = content.querySelector<HTMLElement>(`[data-application-part="${id}"]`);
            if (shown && !hasEditor(shown) && !hasEditor(drawn)) patch(shown, drawn);
            else unpatched[id] = drawn;
          }
          super._replaceHTML(unpatched, content, options);
        }

        /** Closing from the keyboard leaves the field being typed in, and so saves it. */
        override async _preClose(options: object): Promise<void> {
          if (this.element) focusedIn(this.element)?.blur();
          await super._preClose(options);
        }
      },
  );
