/** What the style sheets show of a page that is never laid out. */
import { readJson } from "../../tools/files";
import { DISPLAY_RULES } from "./paths";

export interface DisplayRule {
  selector: string;
  property: string;
  value: string;
}

const NEVER_SHOWN = /^(head|script|style|template|datalist)$/;
const INLINE =
  /^(a|abbr|b|code|em|i|img|kbd|label|mark|output|s|small|span|strong|sub|sup|time|u|.+-.+)$/;

let strongestFirst: (DisplayRule & { className?: string })[] | undefined;

/** A class that an element needs in order to match, which spares trying most rules on it. */
function classNeeded(selector: string): string | undefined {
  let bare = selector.replace(/\[[^\]]*\]/g, "");
  while (bare.includes("(")) bare = bare.replace(/\([^()]*\)/g, "");
  return /\.([\w-]+)[^\s>+~]*$/.exec(bare)?.[1];
}

function declared(element: Element, wanted: "display" | "visibility"): string | undefined {
  strongestFirst ??= readJson<DisplayRule[]>(DISPLAY_RULES)
    .map((rule) => ({ ...rule, className: classNeeded(rule.selector) }))
    .reverse();
  const classes = element.getAttribute("class")?.split(/\s+/) ?? [];
  return strongestFirst.find(
    ({ selector, property, className }) =>
      property === wanted &&
      (!className || classes.includes(className)) &&
      element.matches(selector),
  )?.value;
}

/** One look at a page: it remembers what it has worked out, so the page must not change meanwhile. */
export class Look {
  readonly #displays = new Map<Element, string>();

  displayOf(element: Element): string {
    const display = this.#displays.get(element) ?? this.#workOut(element);
    this.#displays.set(element, display);
    return display;
  }

  #workOut(element: Element): string {
    const { localName, parentElement: parent } = element;
    if (NEVER_SHOWN.test(localName) || element.getAttribute("type") === "hidden") return "none";
    const isFolded = parent?.localName === "details" && !parent.hasAttribute("open");
    if (isFolded && localName !== "summary") return "none";
    const display = declared(element, "display") ?? (INLINE.test(localName) ? "inline" : "block");
    const isItem = display === "inline" && parent && /flex|grid/.test(this.displayOf(parent));
    return isItem ? "block" : display;
  }

  isShown(element: Element): boolean {
    let visibility: string | undefined;
    for (let each: Element | null = element; each; each = each.parentElement) {
      if (this.displayOf(each) === "none") return false;
      visibility ??= declared(each, "visibility");
    }
    return element.isConnected && visibility !== "hidden";
  }

  /** The text that a user reads in an element, with a line for each block. */
  textOf(node: Node): string {
    if (node.nodeType === node.TEXT_NODE) return (node.textContent ?? "").replace(/[ \t\n]+/g, " ");
    const display = node.nodeType === node.ELEMENT_NODE ? this.displayOf(node as Element) : "none";
    if (display === "none") return "";
    const text = [...node.childNodes].map((child) => this.textOf(child)).join("");
    return display.startsWith("inline") ? text : `\n${text}\n`;
  }
}
