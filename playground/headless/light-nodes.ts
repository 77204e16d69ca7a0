/**
 * Makes happy-dom's nodes cheap. Its own constructors give every node, even an attribute or a run of spaces, eleven maps
 * that few ever use, and a redraw makes thousands of nodes. The one loss: an event sent to a text or an attribute throws.
 */
import { Attr, Comment, Element, EventTarget, Node, PropertySymbol } from "happy-dom";
import NodeFactory from "happy-dom/lib/nodes/NodeFactory.js";

type Fields = Record<symbol, unknown>;

/** Vitest turns each use of an import into a call, and these keys are read for every node. */
const Key = PropertySymbol;
const { ownerDocuments } = NodeFactory;

const QUERY_CACHES = [
  ...["querySelector", "querySelectorAll", "matches", "elementById"],
  ...["elementsByTagName", "elementsByTagNameNS", "elementByTagName"],
];

const NULL_AT_FIRST = [
  ...[Key.rootNode, Key.styleNode, Key.textAreaNode],
  ...[Key.formNode, Key.selectNode, Key.childNodes],
  Key.assignedToSlot,
];

/** The field in which a node keeps its query caches, once it needs them. */
const deferred = Symbol("deferred");
const NO_CHILDREN = Object.freeze([]);

/** A class that belongs to one window knows its document. The factory tells the others. */
function ownerOf(node: Fields): Fields {
  const owner = (node[Key.window] as { document: unknown })?.document ?? ownerDocuments.pop();
  if (!owner) throw new TypeError("Illegal constructor");
  return owner as Fields;
}

/** Stands for the constructor of `Node` in an element. */
class LightParent extends EventTarget {
  [field: symbol]: unknown;

  constructor() {
    super();
    if ((new.target as unknown as Fields)[Key.customElementUpgradeTarget]) return;
    const owner = ownerOf(this);
    this[Key.window] = owner[Key.window] as never;
    this[Key.ownerDocument] = owner;
    this[Key.isConnected] = false;
    this[Key.parentNode] = null;
    this[Key.nodeArray] = [];
    this[Key.elementArray] = [];
    this[Key.mutationListeners] = [];
    this[deferred] = null;
  }
}

/** Stands for the constructors of `Node` and `EventTarget` in a text, a comment or an attribute. */
class LightLeaf {
  [field: symbol]: unknown;

  constructor() {
    const owner = ownerOf(this);
    this[Key.window] = owner[Key.window];
    this[Key.ownerDocument] = owner;
    this[Key.isConnected] = false;
    this[Key.parentNode] = null;
    this[Key.nodeArray] = NO_CHILDREN;
    this[Key.elementArray] = NO_CHILDREN;
    this[Key.mutationListeners] = [];
    this[deferred] = null;
  }

  /** Nothing listens to a leaf, so it has nothing to release when its window closes. */
  static release(): void {}
}

function deferField(field: symbol, make: () => unknown): void {
  Object.defineProperty(Node.prototype, field, {
    get(this: Fields) {
      return (((this[deferred] ??= {}) as Fields)[field] ??= make());
    },
    set(this: Fields, given: unknown) {
      ((this[deferred] ??= {}) as Fields)[field] = given;
    },
  });
}

function deferCaches(): void {
  deferField(Key.affectsCache, () => []);
  deferField(Key.cache, () => Object.fromEntries(QUERY_CACHES.map((name) => [name, new Map()])));
  const clear = Node.prototype[Key.clearCache];
  Node.prototype[Key.clearCache] = function (this: Node & Fields) {
    const made = this[deferred] as Fields | null;
    if (!made) return;
    if (made[Key.cache]) return clear.call(this);
    for (const query of this[Key.affectsCache].splice(0)) query.result = null;
  };
}

/** Most names are written in lower case already, and are then found in one step. */
function shortenLookUps(prototype: Element): void {
  const { getAttribute } = prototype;
  prototype.getAttribute = function (name) {
    if (name !== name.toLowerCase()) return getAttribute.call(this, name);
    return this[Key.attributes][Key.itemsByName].get(name)?.[0]?.[Key.value] ?? null;
  };
  prototype.hasAttribute = function (name) {
    return this.getAttribute(name) !== null;
  };
}

export function lightenNodes(): void {
  for (const field of NULL_AT_FIRST) (Node.prototype as unknown as Fields)[field] = null;
  deferCaches();
  shortenLookUps(Element.prototype);
  // Only `super()` and static members follow the link between two classes: instances keep their prototypes.
  Object.setPrototypeOf(Element, Object.assign(LightParent, Node));
  Object.assign(LightLeaf, Node);
  for (const leaf of [Object.getPrototypeOf(Comment) as typeof Node, Attr]) {
    Object.setPrototypeOf(leaf, LightLeaf);
    leaf.prototype[Key.destroy] = LightLeaf.release;
  }
}
