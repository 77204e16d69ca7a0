import type { Data } from "../../platform/core/data";
import { nameIn } from "../../platform/core/names";
import { refuse } from "../../platform/core/refusal";
import { template } from "../../platform/core/system";
import { CommandDraft } from "../../platform/engine/commands/command-draft";
import { parseInput, type Output } from "../../platform/engine/commands/inputs";
import { orProblem, say, t } from "../../platform/foundry/i18n";
import { viewedScene } from "../../platform/foundry/scenes";
import { findModel } from "../../platform/models/lookup";
import { dayShape, sayMoment } from "../../platform/time/calendar";
import { clockAsSeen } from "../../platform/time/world-clock";
import { defineControl } from "../../platform/ui/controls";
import { LiveForm } from "../../platform/ui/live-form";
import { party } from "../actors/character";
import { MetalActor } from "../actors/metal-actor";
import { NO_RECOVERY } from "../rules/recovery";
import { recoveryRates } from "../settings";
import { isUntended } from "../wounds/care-card";
import { exalLines, nameAndPlace } from "./card";
import { draftPassingTime, passTime, timeEntries } from "./commands";

type TimeInput = Output<typeof timeEntries>;

interface TimePreview {
  until: string;
  rows: { actor: string; name: string; rests: boolean; changes: string[] }[];
  /** What else the time does, and what the GM should know first. */
  notes: string[];
}

interface TimeView {
  typed: Data;
  isNight: boolean;
  /** One or the other: what will change, or what is wrong in the form. */
  preview: TimePreview | undefined;
  problem: string | undefined;
}

/** The prefix of the box that says whether an actor rests. */
const RESTS = "rests:";

/** Runs the command's own code on a draft that is never written. */
function previewOf(input: TimeInput): TimePreview {
  const draft = new CommandDraft({ id: "preview", scene: viewedScene() }, game.user);
  const { until, actors, patients, exals } = draftPassingTime(draft, input);
  const members = new Set<MetalActor>(party());
  const rests = ({ uuid }: MetalActor): boolean => !input.sleepless.includes(uuid);
  const rows = actors
    .filter(({ model, changes }) => members.has(model) || changes.length > 0 || !rests(model))
    .sort((a, b) => Number(members.has(b.model)) - Number(members.has(a.model)));
  const dying = actors
    .filter(({ model }) => model.state === "dying")
    .map(({ model }) => t("BM.Time.dying", { name: model.name }));
  const lapses = patients.map((row) => {
    const key = isUntended(findModel(row.actor, MetalActor)) ? "BM.Time.untended" : "BM.Time.lapse";
    return t(key, { name: nameIn(row) });
  });
  const fighting = game.combats.some(({ started }) => started) ? [t("BM.Time.fighting")] : [];
  return {
    until: sayMoment(until),
    rows: rows.map(({ model, changes }) => ({
      actor: model.uuid,
      name: nameAndPlace(model.name),
      rests: rests(model),
      changes: changes.map(say),
    })),
    notes: [...dying, ...lapses, ...fighting, ...exals.flatMap(exalLines)],
  };
}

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
    const rates = { ...NO_RECOVERY, ...recoveryRates.get() };
    // The calendar may have changed since the rates were remembered.
    const morning = Math.min(rates.morning, dayShape().hoursPerDay - 1);
    super({ ...rates, morning, span, days: 1 });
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
