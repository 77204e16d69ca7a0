/** Takes from the real style sheets the little that matters with no screen: what is shown, and what is a block. */
import Specificity from "@bramus/specificity";
import { bundle, Features } from "lightningcss";
import { parse, type AtRule, type Node } from "postcss";
import type { DisplayRule } from "./display";

/** As `index.html` orders them. A sheet that names no layer is the system's. */
const LAYERS = ["reset", "variables", "elements", "blocks", "applications", "layouts", "system"];

function atRulesAround({ parent }: Node): AtRule[] {
  if (!parent) return [];
  return [...(parent.type === "atrule" ? [parent as AtRule] : []), ...atRulesAround(parent)];
}

/** Weakest first. Rules under a media or container query are left out, as they depend on a screen. */
export function readDisplayRules(files: string[]): DisplayRule[] {
  const found: { rule: DisplayRule; layer: number; specificity: Specificity }[] = [];
  for (const filename of files) {
    const { code } = bundle({ filename, include: Features.Nesting });
    parse(code.toString()).walkRules((rule) => {
      const around = atRulesAround(rule);
      if (around.some(({ name }) => name !== "layer")) return;
      const layer = LAYERS.indexOf(around.at(-1)?.params ?? "system");
      rule.walkDecls(/^(display|visibility)$/, ({ prop: property, value }) => {
        for (const selector of rule.selectors.filter((each) => !/::|:(before|after)/.test(each)))
          for (const specificity of Specificity.calculate(selector))
            found.push({ rule: { selector, property, value }, layer, specificity });
      });
    });
  }
  return found
    .sort((a, b) => a.layer - b.layer || Specificity.compare(a.specificity, b.specificity))
    .map(({ rule }) => rule);
}
