import type { Data } from "../core/data";
import { refuse } from "../core/refusal";
import { template } from "../core/system";
import { defineControl } from "../ui/controls";
import { closestTo, isField } from "../ui/dom";
import { enteredIn } from "../ui/fields";
import { SystemForm } from "../ui/form";
import { readFields, windowWithId } from "../ui/window";
import { eveningClosing, type ClosingSection } from "./closing";
import { endEvening, eveningSoFar } from "./command";
import { lastEvening } from "./journal";
import { defaultTitle } from "./telling";

const WINDOW_ID = "bm-evening";

interface EveningView {
  texts: Data;
  sections: ClosingSection[];
  clearsChat: boolean;
}

/** « Fin de soirée »: the chronicle to edit, then what the ruleset offers. */
class EveningWindow extends SystemForm {
  static override DEFAULT_OPTIONS = {
    id: WINDOW_ID,
    classes: ["bm-evening"],
    window: { title: "BM.Chronicle.title" },
    position: { width: 620 },
  };
  static override PARTS = { form: { template: template("platform/chronicle/window") } };

  protected override readonly live = true;

  /** Set when the GM has asked to clear the chat, which waits for this window. */
  clearChat: (() => unknown) | null = null;
  #evening = eveningSoFar();
  /** The texts follow the chat until the GM types in one, or sends them. */
  #followsChat = true;
  /** The fields that the GM has changed, by name. */
  readonly #typed: Record<string, string | boolean> = {};

  protected view(): EveningView {
    if (this.#followsChat) this.#evening = eveningSoFar();
    const { players, gm } = this.#evening;
    const sections = eveningClosing().sections();
    return {
      texts: { name: defaultTitle(), players: players.notes, gm: gm.notes, ...this.#typed },
      sections: sections.map((section) => ({
        ...section,
        fields: section.fields.map((field) => ({
          ...field,
          value: this.#typed[field.name] ?? field.value,
          kind: typeof field.value,
        })),
      })),
      clearsChat: this.clearChat !== null,
    };
  }

  protected override listen(): void {
    super.listen();
    this.element.addEventListener("input", ({ target }) => {
      if (!isField(target)) return;
      this.#typed[target.name] = enteredIn(target);
      if (target.localName === "textarea") this.#followsChat = false;
    });
    this.element.addEventListener("click", (event) => {
      if (closestTo(event, "[data-key=skip]")) void this.submitOnce(() => this.#clear());
    });
  }

  #clear(): true {
    this.clearChat?.();
    return true;
  }

  protected async send(): Promise<string | null> {
    const { name, players, gm, ...fields } = readFields(this.element);
    const closing = Object.entries(fields).map(([field, value]): [string, string | boolean] => [
      field,
      typeof value === "boolean" ? value : String(value),
    ]);
    const followedChat = this.#followsChat;
    this.#followsChat = false;
    const sent = await endEvening({
      ...this.#evening,
      name: String(name),
      players: { notes: String(players) },
      gm: { notes: String(gm) },
      closing: Object.fromEntries(closing),
    });
    if (sent !== null) {
      this.#clear();
      return sent;
    }
    // Once told that another GM has ended the evening, this one may still add a page of their own.
    const last = lastEvening();
    const until = Math.max(this.#evening.until, last?.until ?? 0);
    this.#evening = { ...this.#evening, after: last?.id ?? "", until };
    this.#followsChat = followedChat;
    void this.render();
    return null;
  }
}

/** `clearChat` is called once the page is written, or the GM has chosen to do without. */
export async function showEvening(clearChat: (() => unknown) | null = null): Promise<void> {
  if (!game.user.isGM) refuse("gmOnly");
  const shown = windowWithId(WINDOW_ID);
  const form = shown instanceof EveningWindow ? shown : new EveningWindow();
  form.clearChat = clearChat;
  await form.show();
}

export const openEvening = defineControl("openEvening", {}, () => showEvening());
