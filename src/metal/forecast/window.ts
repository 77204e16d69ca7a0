/* « Jauger le combat ». It follows the conflict in view or an encounter, and writes nothing. */
import { CombatModel } from "../../platform/combat/models";
import { isSame } from "../../platform/core/data";
import { refuse } from "../../platform/core/refusal";
import { template } from "../../platform/core/system";
import { missingNames } from "../../platform/encounters/members";
import type { Encounter } from "../../platform/encounters/rules/encounter";
import { orProblem } from "../../platform/foundry/i18n";
import { modelIn } from "../../platform/models/lookup";
import { closestTo, isTag } from "../../platform/ui/dom";
import { SystemWindow, windowWithId } from "../../platform/ui/window";
import { startForecast, type ForecastRun } from "../rules/forecast/forecast";
import type { ForecastInput } from "../rules/forecast/input";
import { bandAt, type BandSetting } from "../rules/forecast/what-if";
import { linesAtValue } from "../settings";
import { sidesOfEncounter } from "./encounter";
import { sidesOf, type BandEntry, type Sides } from "./sides";
import { bandView, resultView, type BandView, type ResultView } from "./view";

const RUNS = 4000;
const DRAWING_INTERVAL_MS = 150;

interface ForecastView {
  /** The name of the encounter that is gauged, and those of its members who are gone. */
  encounter: { name: string; missing: string[] } | null;
  problem: string;
  result: ResultView | null;
  isRunning: boolean;
  isPartyAssumed: boolean;
  bands: BandView[];
}

export interface NamedEncounter extends Encounter {
  name: string;
}

const letPageRun = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

function sidesInView(): Sides {
  return sidesOf(modelIn(game.combat, CombatModel) ?? refuse("forecast.noCombat"));
}

export class ForecastWindow extends SystemWindow {
  static override DEFAULT_OPTIONS = {
    id: "bm-forecast",
    classes: ["bm-forecast"],
    position: { width: 620 },
    window: { title: "BM.Forecast.title" },
  };
  /** The result and the sliders are separate parts, so that drawing a result never moves a slider being dragged. */
  static override PARTS = {
    result: { template: template("metal/forecast/result") },
    bands: { template: template("metal/forecast/bands") },
  };

  protected override readonly live = true;

  /** While null, the conflict in view is gauged. */
  #encounter: NamedEncounter | null = null;
  #sides: Sides | null = null;
  /** What the GM has changed, by band. */
  readonly #settings = new Map<string, Partial<BandSetting>>();
  #input: ForecastInput | null = null;
  /** The run under way. Any other stops at its next slice. */
  #run: ForecastRun | null = null;
  #result: ResultView | null = null;
  #problem = "";

  /** Shows the one window, for this encounter or else for the conflict in view. */
  static async gauge(encounter: NamedEncounter | null): Promise<void> {
    const shown = windowWithId(this.DEFAULT_OPTIONS.id);
    const forecast = shown instanceof ForecastWindow ? shown : new ForecastWindow();
    if (!isSame(encounter, forecast.#encounter)) forecast.#settings.clear();
    forecast.#encounter = encounter;
    await forecast.show();
  }

  #settingOf({ id, members }: BandEntry): BandSetting {
    return { size: members.length, value: members[0].value, ...this.#settings.get(id) };
  }

  protected view(): ForecastView {
    const encounter = this.#encounter;
    return {
      encounter: encounter && { name: encounter.name, missing: missingNames(encounter) },
      problem: this.#problem,
      result: this.#result,
      isRunning: this.#run !== null,
      isPartyAssumed: this.#sides?.isPartyAssumed ?? false,
      bands: this.#sides?.bands.map((band) => bandView(band, this.#settingOf(band))) ?? [],
    };
  }

  override async show(): Promise<void> {
    if (!game.user.isGM) refuse("gmOnly");
    this.#readConflict();
    await super.show();
    this.#draw("result");
  }

  protected override refresh(): void {
    this.#readConflict();
    this.#draw("result", "bands");
  }

  protected override listen(): void {
    super.listen();
    this.element.addEventListener("input", ({ target }) => {
      if (isTag(target, "input")) this.#onSlide(target);
    });
    this.element.addEventListener("click", (event) => {
      if (!closestTo(event, "[data-resets]")) return;
      this.#settings.clear();
      this.refresh();
    });
  }

  protected override _onClose(...args: Parameters<SystemWindow["_onClose"]>): void {
    super._onClose(...args);
    this.#run = null;
  }

  #onSlide({
    name,
    value,
    dataset: { row = "" },
    nextElementSibling: shown,
  }: HTMLInputElement): void {
    this.#settings.set(row, { ...this.#settings.get(row), [name]: Number(value) });
    if (shown) shown.textContent = value;
    this.#start();
    this.#draw("result");
  }

  #draw(...parts: string[]): void {
    if (this.rendered) void this.render({ parts });
  }

  #readConflict(): void {
    const { value: sides = null, problem } = orProblem(() =>
      this.#encounter ? sidesOfEncounter(this.#encounter) : sidesInView(),
    );
    this.#sides = sides;
    if (problem) this.#giveUp(problem);
    else this.#start();
  }

  #giveUp(problem: string): void {
    this.#problem = problem;
    this.#input = null;
    this.#run = null;
    this.#result = null;
  }

  /** Starts again if the question has changed. The seed does not, so that no figure moves without a cause. */
  #start(): void {
    const sides = this.#sides;
    if (!sides) return;
    const input = {
      party: sides.characters.map(({ figures }) => figures),
      foes: sides.bands.flatMap((band) =>
        bandAt(band.members, this.#settingOf(band), linesAtValue),
      ),
      ...sides.settings,
      runs: RUNS,
    };
    if (isSame(input, this.#input)) return;
    const { value: run, problem = "" } = orProblem(() => startForecast(input));
    if (!run) return this.#giveUp(problem);
    this.#problem = "";
    this.#input = input;
    this.#run = run;
    void this.#play(run, sides);
  }

  async #play(run: ForecastRun, { characters }: Sides): Promise<void> {
    let drawnAt = performance.now();
    await letPageRun();
    while (this.#run === run) {
      const forecast = run.playSlice();
      if (run.isDone()) this.#run = null;
      if (run.isDone() || performance.now() - drawnAt > DRAWING_INTERVAL_MS) {
        drawnAt = performance.now();
        this.#result = resultView(forecast, characters);
        this.#draw("result");
      }
      await letPageRun();
    }
  }
}
