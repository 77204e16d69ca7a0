/**
 * Gives happy-dom's elements the selectors of css-select. Its own match nothing for `option:checked` or a name that they do
 * not know, keep a stale answer for `:has()`, and are slower.
 */
import { compile, type Options } from "css-select";
import { Document, DocumentFragment, Element, Node, PropertySymbol } from "happy-dom";
import NodeList from "happy-dom/lib/nodes/node/NodeList.js";

type Test = (element: Element) => boolean;

/** Vitest turns each use of an import into a call, and these keys are read for every node. */
const Key = PropertySymbol;
const { ELEMENT_NODE } = Node;

const childrenOf = (node: Node): Element[] => node[Key.elementArray];
/** A form and a select are known to the page by a proxy. */
const asKnown = (node: Node): Node => (Reflect.get(node, Key.proxy) as Node) ?? node;

let scope: Node | undefined;

const OPTIONS: Options<Node, Element> = {
  cacheResults: false,
  relativeSelector: false,
  adapter: {
    isTag: (node): node is Element => node[Key.nodeType] === ELEMENT_NODE,
    getName: (element) => element[Key.localName] ?? "",
    getAttributeValue: (element, name) =>
      element[Key.attributes][Key.itemsByName].get(name)?.[0]?.value ?? undefined,
    hasAttrib: (element, name) => element.hasAttribute(name),
    getParent: (node) => node[Key.parentNode],
    getChildren: (node) => node[Key.nodeArray],
    getSiblings: (node) => node[Key.parentNode]?.[Key.nodeArray] ?? [node],
    getText: (node) => node.textContent,
    removeSubsets: (nodes) => nodes,
  },
  pseudos: {
    "query-root": (element) => element === scope,
    // css-select would read the attribute, not what the user has done since.
    checked: ":is-chosen",
    "is-chosen": (element) =>
      Boolean(Reflect.get(element, element.localName === "option" ? "selected" : "checked")),
    focus: (element) => element.ownerDocument.activeElement === element,
    "focus-visible": ":focus",
    "focus-within": (element) => element.contains(element.ownerDocument.activeElement),
  },
};

const tests = new Map<string, Test>();

function testFor(selector: string, root: Node): Test {
  scope = asKnown(root);
  const known = tests.get(selector);
  if (known) return known;
  const test = compile(selector.replaceAll(":scope", ":query-root"), OPTIONS);
  tests.set(selector, test);
  return test;
}

function collect(node: Node, test: Test, limit: number, found: Element[] = []): Element[] {
  for (const child of childrenOf(node)) {
    if (found.length < limit && test(child)) found.push(child);
    if (found.length >= limit) break;
    collect(child, test, limit, found);
  }
  return found;
}

const QUERIES = {
  querySelector(this: Node, selector: string): Element | null {
    return collect(this, testFor(selector, this), 1)[0] ?? null;
  },
  querySelectorAll(this: Node, selector: string): NodeList<Element> {
    const found = collect(this, testFor(selector, this), Infinity);
    return new NodeList(Key.illegalConstructor, found);
  },
};

const MATCHES = {
  matches(this: Element, selector: string): boolean {
    return testFor(selector, this)(asKnown(this) as Element);
  },
  closest(this: Element, selector: string): Element | null {
    const test = testFor(selector, this);
    let element = asKnown(this) as Element | null;
    while (element && !test(element)) element = element.parentElement;
    return element;
  },
};

export function replaceSelectors(): void {
  for (const { prototype } of [Element, Document, DocumentFragment])
    Object.assign(prototype, QUERIES);
  Object.assign(Element.prototype, MATCHES);
}
