/* Links such as `@Test[médecin -2]{a label}`, in any rich text. Each reader draws them with their own language and rights. */
import type { Data } from "../core/data";
import { orRefusalAsync, Refusal } from "../core/refusal";
import { SYSTEM_ID } from "../core/system";
import { searchKey } from "../core/text";
import { registerEnricher } from "../foundry/adapter";
import { notify, say } from "../foundry/i18n";
import { giveAccent } from "./accent";
import { press } from "./controls";
import { closestTo } from "./dom";
import { linkFound, linkPattern, type WrittenLink } from "./link-text";

export interface LinkButton {
  label: string;
  /** Its tooltip. */
  hint: string;
  /** The control that a click presses, and its input, to which `shift` is added. */
  control: string;
  input: Data;
  /** Draws it in iron, beside a main button. */
  isMinor?: boolean;
}

/** A link, once read. */
export interface Link {
  /** Bold text before the buttons. */
  title?: string;
  buttons: LinkButton[];
  /** A word between two buttons, such as « ou ». */
  conjunction?: string;
  /** If set, the link is the GM's, and this is all that players get of it. It may be empty. */
  playersRead?: string;
}

export interface LinkKind {
  /** What follows the `@`, in each language. */
  tags: readonly string[];
  /** Reads the text between the brackets, or refuses it. `label` is the text between the braces, or empty. */
  read: (text: string, label: string) => Link | Promise<Link>;
  /** What players read in place of a link that is refused. By default, nothing. */
  playersReadBroken?: (text: string, label: string) => string;
}

/** Stands for a part of a sentence that players may not read. */
export const WITHHELD = "…";

/** Players read a broken `@Test[cuisine -2]` as it is written. A longer one may hold a secret or a cost. */
export function brokenTestText(text: string, label: string): string {
  if (/secret|cach|hidden|aveugle|blind/.test(searchKey(text))) return "";
  return label || (/^[\p{L}\p{M}]+[\s\d()+−–-]*$/u.test(text.trim()) ? text.trim() : WITHHELD);
}

const kinds = new Map<string, LinkKind>();

function kindOf(tag: string): LinkKind {
  const kind = kinds.get(searchKey(tag));
  if (!kind) throw new Error(`There is no link with the tag ${tag}.`);
  return kind;
}

const readLink = ({ tag, text, label }: WrittenLink): Promise<Link | Refusal> =>
  orRefusalAsync(() => kindOf(tag).read(text, label));

function newElement(
  name: "a" | "span" | "strong",
  ...content: (string | HTMLElement)[]
): HTMLElement {
  const element = new DOMParser().parseFromString("", "text/html").createElement(name);
  element.append(...content);
  return element;
}

/** Not a button, which Foundry would disable in a sheet or journal that its reader may not edit. */
function anchor(written: WrittenLink, label: string, hint: string, index: number): HTMLElement {
  const element = newElement("a", label);
  element.role = "button";
  element.tabIndex = 0;
  element.className = "bm-link";
  Object.assign(element.dataset, written, { tooltipText: hint, button: String(index) });
  giveAccent(element);
  return element;
}

function brokenElement(written: WrittenLink, refusal: Refusal): HTMLElement {
  const { tag, text, label } = written;
  if (!game.user.isGM)
    return newElement("span", kindOf(tag).playersReadBroken?.(text, label) ?? "");
  const element = anchor(written, label || text.trim() || `@${tag}`, say(refusal.phrase), 0);
  element.classList.add("bm-broken");
  return element;
}

async function linkElement(written: WrittenLink): Promise<HTMLElement> {
  const link = await readLink(written);
  if (link instanceof Refusal) return brokenElement(written, link);
  const { title, buttons, conjunction, playersRead } = link;
  if (playersRead !== undefined && !game.user.isGM) return newElement("span", playersRead);
  const anchors = buttons.map(({ label, hint, isMinor = false }, index) => {
    const element = anchor(written, label, hint, index);
    element.classList.toggle("bm-minor", isMinor);
    return element;
  });
  const between = conjunction ? ` ${conjunction} ` : " ";
  const parts = anchors.flatMap((each, index) => (index > 0 ? [between, each] : [each]));
  return newElement("span", title ? newElement("strong", `${title} `) : "", ...parts);
}

/** The link is read again, since what it names may have changed since it was drawn. */
async function pressButton(data: DOMStringMap, shift: boolean): Promise<void> {
  const { tag = "", text = "", label = "" } = data;
  const link = await readLink({ tag, text, label });
  if (link instanceof Refusal) return notify("warn", link.phrase);
  const button = link.buttons[Number(data.button)];
  if (button) await press(button.control, { ...button.input, shift });
}

function follow(event: MouseEvent | KeyboardEvent): void {
  const pressed = closestTo(event, ".bm-link");
  if (!pressed) return;
  event.preventDefault();
  event.stopPropagation();
  const isRepeat = "repeat" in event ? event.repeat : event.detail > 1;
  if (!isRepeat) void pressButton(pressed.dataset, event.shiftKey);
}

function followKey(event: KeyboardEvent): void {
  if (event.key === "Enter" || event.key === " ") follow(event);
}

export function registerLinks(listed: readonly LinkKind[]): void {
  for (const kind of listed) for (const tag of kind.tags) kinds.set(searchKey(tag), kind);
  registerEnricher({
    id: `${SYSTEM_ID}-test`,
    pattern: linkPattern([...kinds.keys()]),
    enricher: (match) => linkElement(linkFound(match)),
    // Foundry calls this again when a window is detached. Adding the same listeners twice does nothing.
    onRender(element: HTMLElement) {
      element.addEventListener("click", follow);
      element.addEventListener("keydown", followKey);
    },
  });
}
