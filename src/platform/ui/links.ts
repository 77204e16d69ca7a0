import { orRefusal, Refusal } from "../core/refusal";
import { notify, say, t } from "../foundry/i18n";
import { worldRuleset } from "../ruleset";
import { press } from "./controls";

function enrich([, text = "", label]: RegExpMatchArray): HTMLElement {
  const link = orRefusal(() => worldRuleset().readLink(text));
  const button = Object.assign(document.createElement("button"), {
    type: "button",
    className: "bm-link",
  });
  const broken = link instanceof Refusal;
  button.classList.toggle("bm-broken", broken);
  button.textContent = label ?? (broken ? text : link.label);
  Object.assign(button.dataset, {
    test: text,
    anyone: "",
    tooltipText: broken ? say(link.phrase) : t("BM.Link.hint"),
  });
  return button;
}

function follow(event: MouseEvent): void {
  const text =
    event.target instanceof Element && event.target.closest<HTMLElement>(".bm-link")?.dataset.test;
  if (typeof text !== "string" || event.detail > 1) return;
  const link = orRefusal(() => worldRuleset().readLink(text));
  if (link instanceof Refusal) notify("warn", link.phrase);
  else void press(link.control, { ...link.input, shift: event.shiftKey });
}

/** `@Test[médecin -2]`, or `@Test[médecin -2]{label}`, in any rich text. */
export function registerLinks(): void {
  CONFIG.TextEditor.enrichers.push({
    pattern: /@Test\[([^\]]*)\](?:\{([^}]+)\})?/gi,
    enricher: async (match) => enrich(match),
  });
  document.body.addEventListener("click", follow);
}
