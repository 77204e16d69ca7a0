import { signed } from "../core/numbers";
import type { PhraseData } from "../core/refusal";
import { SYSTEM_ID } from "../core/system";
import { sayMoment } from "../time/calendar";
import { plural, t } from "./i18n";

/** Resolves once the partials are registered. Await it in anything that may be drawn before `ready`. */
export let partialsLoaded: Promise<unknown> = Promise.resolve();

/** Each file `templates/<area>/<feature>/partials/<name>.hbs` is the partial `<area>.<name>`. */
export function registerTemplates(): void {
  const nameOf = (path: string): string =>
    path.replace(/\/(.*\/)?partials\//, ".").replace(/\.hbs$/, "");
  const partials: Record<string, string> = {};
  for (const path of __PARTIALS__)
    partials[nameOf(path)] = `systems/${SYSTEM_ID}/templates/${path}`;
  partialsLoaded = foundry.applications.handlebars.loadTemplates(partials);
  Handlebars.registerHelper({
    bmIcon: (name: string) =>
      new Handlebars.SafeString(
        `<i class="bm-icon" style="mask-image:url(systems/${SYSTEM_ID}/glyphs/${name}.svg)"></i>`,
      ),
    bmSigned: signed,
    bmPlural: plural,
    bmNow: () => sayMoment(game.time.worldTime),
    // Foundry's `localize`, with French elision.
    bmText: (key: string, { hash }: { hash: PhraseData }) => t(key, hash),
  });
}
