import type { Data } from "../../platform/core/data";
import { refuse } from "../../platform/core/refusal";
import { template } from "../../platform/core/system";
import { parseInput } from "../../platform/engine/commands/inputs";
import { orProblem } from "../../platform/foundry/i18n";
import { clockAsSeen } from "../../platform/time/world-clock";
import { defineControl } from "../../platform/ui/controls";
import { LiveForm } from "../../platform/ui/live-form";
import { recoveryRates } from "../settings";
import { passTime, timeEntries, type TimeInput } from "./commands";
import { previewOf, usualRates, type TimePreview } from "./preview";

interface TimeView {
  typed: Data;
  isNight: boolean;
  /** One or the other: what will change, or what is wrong in the form. */
  preview: TimePreview | undefined;
  problem: string | undefined;
}

/** The prefix of the box that says whether an actor rests. */
const RESTS = "rests:";

/** Lets a night or some days pass. */
class TimeWindow extends LiveForm {
  static override DEFAULT_OPTIONS = {
    classes: ["bm-time-dialog"],
    window: { title: "BM.Time.title" },
    position: { width: 500 },
  };
  static override PARTS = { form: { template: template("metal/time/window") } };

  /** The clock when the GM decided to let time pass. Another GM's night since then refuses this one, once. */
  #seen = clockAsSeen();
  #shown: TimeView | undefined;
  /** While the command is written, a new preview would be that of the following night. */
  #isSent = false;

  constructor(span: "night" | "days") {
    super({ ...usualRates(), span, days: 1 });
  }

  #input(): TimeInput {
    const { typed } = this;
    const sleepless = Object.keys(typed)
      .filter((name) => name.startsWith(RESTS) && !typed[name])
      .map((name) => name.slice(RESTS.length));
    const days = typed.span === "days" ? typed.days : undefined;
    return parseInput(timeEntries, { days, rates: typed, sleepless });
  }

  protected view(): TimeView {
    if (this.#isSent && this.#shown) return this.#shown;
    const { value: preview, problem } = orProblem(() => previewOf(this.#input()));
    this.#shown = { typed: this.typed, isNight: this.typed.span === "night", preview, problem };
    return this.#shown;
  }

  protected async send(): Promise<string | null> {
    const input = this.#input();
    this.#isSent = true;
    const sent = await passTime({ ...input, seen: this.#seen });
    if (sent === null) {
      this.#isSent = false;
      this.#seen = clockAsSeen();
      void this.render();
    } else {
      void recoveryRates.set(input.rates);
    }
    return sent;
  }
}

function showTimeWindow(span: "night" | "days"): Promise<void> {
  if (!game.user.isGM) refuse("gmOnly");
  return new TimeWindow(span).show();
}

export const openNight = defineControl("metal.openNight", {}, () => showTimeWindow("night"));
export const openDays = defineControl("metal.openDays", {}, () => showTimeWindow("days"));
