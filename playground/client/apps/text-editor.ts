/** `TextEditor`: hides secrets, and turns `@UUID[…]` and the system's patterns into elements. */
import type { Data } from "../../shared/data";
import { CONFIG, type Enricher } from "../config";
import { getDragEventData, h, html } from "../ui/dom";
import { fromUuid } from "../uuid";
import type { View } from "./detached";

const UUID_LINKS: Enricher = {
  pattern: /@UUID\[([^\]]+)\](?:{([^}]+)})?/g,
  async enricher([, uuid = "", text]) {
    const target = await fromUuid(uuid);
    const attributes = {
      class: target ? "content-link" : "content-link broken",
      "data-link": "",
      "data-uuid": uuid,
    };
    return h("a", attributes, text ?? target?.name ?? uuid);
  },
};

/**
 * Enriched text travels as a string, so an enricher binds its listeners here, each time that the element enters a
 * page: again, therefore, when its window is detached.
 */
export const enrichedContentFor = (view: View): CustomElementConstructor =>
  class extends view.HTMLElement {
    connectedCallback(): void {
      CONFIG.TextEditor.enrichers
        .find(({ id }) => id === this.getAttribute("enricher"))
        ?.onRender?.(this);
    }
  };

function wrap(element: HTMLElement, { id, onRender }: Enricher): HTMLElement {
  if (!id || !onRender) return element;
  const wrapper = document.createElement("enriched-content");
  wrapper.setAttribute("enricher", id);
  wrapper.append(element);
  return wrapper;
}

async function applyEnricher(root: HTMLElement, config: Enricher, options: Data): Promise<void> {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const nodes: Text[] = [];
  while (walker.nextNode()) nodes.push(walker.currentNode as Text);
  for (const node of nodes) {
    for (const match of [...node.data.matchAll(config.pattern)].reverse()) {
      const element = await config.enricher(match, options);
      if (!element) continue;
      const matched = node.splitText(match.index);
      matched.splitText(match[0].length);
      matched.replaceWith(wrap(element, config));
    }
  }
}

export async function enrichHTML(
  content: string | null | undefined,
  options: Data = {},
): Promise<string> {
  const root = html("div", {}, content ?? "");
  if (!options.secrets)
    for (const secret of root.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
  for (const config of [UUID_LINKS, ...CONFIG.TextEditor.enrichers])
    await applyEnricher(root, config, options);
  return root.innerHTML;
}

export class TextEditor {
  static readonly implementation = this;
  static enrichHTML = enrichHTML;
  static getDragEventData = getDragEventData;
}
