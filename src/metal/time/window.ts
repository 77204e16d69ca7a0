import type { Data } from "../../platform/core/data";
import { nameIn } from "../../platform/core/names";
import { refuse } from "../../platform/core/refusal";
import { template } from "../../platform/core/system";
import { CommandDraft } from "../../platform/engine/commands/command-draft";
import { parseInput, type Output } from "../../platform/engine/commands/inputs";
import { orProblem, say, t } from "../../platform/foundry/i18n";
import { viewedScene } from "../../platform/foundry/scenes";
import { defineControl } from "../../platform/ui/controls";
import { LiveForm } from "../../platform/ui/live-form";
import { party } from "../actors/character";
import type { MetalActor } from "../actors/metal-actor";
import { NO_RECOVERY } from "../rules/recovery";
import { recoveryRates } from "../settings";
import { nameAndPlace, timeReportView } from "./card";
import { draftPassingTime, livingActors, passTime, timeEntries } from "./commands";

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
  const report = draftPassingTime(draft, input);
  const { subtitle, recoveries, exals } = timeReportView(report);
  const changesOf = ({ uuid }: MetalActor): string[] =>
    recoveries.find(({ actor }) => actor === uuid)?.changes ?? [];
  const rests = ({ uuid }: MetalActor): boolean => !input.sleepless.includes(uuid);
  const others = livingActors(draft).filter(
    (model) => changesOf(model).length > 0 || !rests(model),
  );
  const lapses = report.patients.map((row) => t("BM.Time.lapse", { name: say(nameIn(row)) }));
  const dying = livingActors(draft)
    .filter(({ state }) => state === "dying")
    .map(({ name }) => t("BM.Time.dying", { name }));
  const isFighting = game.combats.some(({ started }) => started);
  return {
    until: subtitle,
    rows: [...new Set([...party(), ...others])].map((model) => ({
      actor: model.uuid,
      name: nameAndPlace(model.name),
      rests: rests(model),
      changes: changesOf(model),
    })),
    notes: [...exals, ...dying, ...lapses, ...(isFighting ? [t("BM.Time.fighting")] : [])],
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

  constructor(span: "night" | "days") {
    super({ ...NO_RECOVERY, ...recoveryRates.get(), span, days: 1 });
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
    const { value: preview, problem } = orProblem(() => previewOf(this.#input()));
    return { typed: this.typed, isNight: this.typed.span === "night", preview, problem };
  }

  protected async send(): Promise<string | null> {
    const input = this.#input();
    const [sent] = await Promise.all([passTime(input), recoveryRates.set(input.rates)]);
    return sent;
  }
}

function showTimeWindow(span: "night" | "days"): Promise<void> {
  if (!game.user.isGM) refuse("gmOnly");
  return new TimeWindow(span).show();
}

export const openNight = defineControl("metal.openNight", {}, () => showTimeWindow("night"));
export const openDays = defineControl("metal.openDays", {}, () => showTimeWindow("days"));
