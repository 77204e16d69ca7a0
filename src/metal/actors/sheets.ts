import { range } from "../../platform/core/numbers";
import { template } from "../../platform/core/system";
import { labelled, plural, t } from "../../platform/foundry/i18n";
import { modelIn } from "../../platform/models/lookup";
import { FULL_SHEET } from "../../platform/ui/placement";
import { PairedSheet } from "../god-weapons/paired-sheet";
import {
  explainTerms,
  skillOptions,
  type EmptyView,
  type Explained,
  type SelectOptions,
} from "../rolls/labels";
import { COUNTERS } from "../rules/counters";
import { RANKS, stanceDice, type Rank, type Stance } from "../rules/figurant";
import { DESIRES } from "../rules/skills";
import { woundView, type WoundView } from "../wounds/wound-view";
import { CharacterModel } from "./character";
import { counterView, type CounterView } from "./counter-view";
import { FigurantModel, STANCES } from "./figurant";
import { MetalActor } from "./metal-actor";
import { actorView, type ActorView } from "./sheet-view";
import { skillsView, type SkillsView } from "./skills-view";

interface CharacterView extends ActorView {
  /** `count` follows a tab's label. */
  tabs: Record<string, { id?: string; count?: number }>;
  skills: SkillsView;
  skillNames: SelectOptions;
  counters: CounterView[];
  wounds: (WoundView & { closable: boolean })[];
  desires: { id: string; value: number }[];
}

interface FigurantView extends ActorView {
  /** Its Valeur and its dramatic bonus. They are explained only if an effect changes them. */
  worth: Explained;
  dramaticBonus: number;
  pools: { rank: Rank; label: string; what: string | null; dice: number[] }[];
  ranks: SelectOptions;
  stances: (Stance & { id: string; label: string; summary: string })[];
  counter: CounterView;
}

abstract class MetalSheet extends PairedSheet {
  static override DEFAULT_OPTIONS: object = {
    actions: {
      toggleBoxes(this: MetalSheet, _event: Event, button: HTMLElement): void {
        const counter = button.closest<HTMLElement>("[data-counter]")?.dataset.counter ?? "";
        if (!this.unfolded.delete(counter)) this.unfolded.add(counter);
        void this.render();
      },
    },
  };

  /** The counters of which the user has asked to see every box. */
  protected readonly unfolded = new Set<string>();

  protected partners(): Actor[] {
    return modelIn(this.document, MetalActor)?.godWeapons.map(({ parent }) => parent) ?? [];
  }
}

export class CharacterSheet extends MetalSheet {
  static override DEFAULT_OPTIONS = {
    classes: ["bm-character"],
    position: FULL_SHEET,
  };

  static PARTS = {
    body: { template: template("metal/actors/character"), scrollable: [".bm-pane.active"] },
    notes: { template: template("metal/actors/notes") },
  };

  static override TABS = {
    main: {
      tabs: [
        { id: "play" },
        { id: "wounds" },
        { id: "belongings" },
        { id: "story" },
        { id: "notes" },
      ],
      initial: "play",
      labelPrefix: "BM.Tab",
    },
  };

  protected view(): CharacterView | EmptyView {
    const model = modelIn(this.document, CharacterModel);
    if (!model) return {};
    const tabs = this._prepareTabs("main");
    return {
      ...actorView(model),
      tabs: { ...tabs, wounds: { ...tabs.wounds, count: model.wounds.length } },
      skills: skillsView(model),
      skillNames: skillOptions(),
      counters: COUNTERS.map((counter) =>
        counterView(counter, model.linesOf(counter), model.counters[counter], {
          unfolded: this.unfolded.has(counter),
          crowded: true,
        }),
      ),
      wounds: model.wounds.map((wound) => ({
        ...woundView(model, wound),
        closable: game.user.isGM,
      })),
      desires: DESIRES.map((id) => ({ id, value: model._source.desires[id] })),
    };
  }
}

export class FigurantSheet extends MetalSheet {
  static override DEFAULT_OPTIONS = {
    classes: ["bm-figurant"],
    position: { width: 440, height: "auto" },
  };

  static PARTS = { body: { template: template("metal/actors/figurant"), scrollable: [""] } };

  protected view(): FigurantView | EmptyView {
    const model = modelIn(this.document, FigurantModel);
    if (!model) return {};
    const { profile, value, dramaticBonus } = model;
    const terms = [model.termOf("value"), model.termOf("dramaticBonus")];
    const isChanged = terms.some(({ shares }) => shares?.length);
    return {
      ...actorView(model),
      worth: { value, why: isChanged ? explainTerms(terms).why : "" },
      dramaticBonus,
      pools: RANKS.map((rank) => ({
        rank,
        label: t(`BM.Rank.${rank}`),
        what: rank === "standard" ? null : model[rank],
        dice: range(...profile[rank]),
      })),
      ranks: labelled("BM.Rank", RANKS),
      stances: STANCES.map((id) => {
        const stance = model._source[id];
        const dice = stanceDice(profile, stance);
        const risks = Math.min(stance.risks, dice - 1);
        return {
          id,
          ...stance,
          label: t(`BM.Stance.${id}`),
          summary: t("BM.Stance.summary", {
            rank: t(`BM.Rank.${stance.rank}`),
            dice: plural("BM.Count.dice", dice),
            risks: risks > 0 ? plural("BM.Stance.risks", risks) : t("BM.Stance.noRisk"),
          }),
        };
      }),
      counter: counterView("ticked", model.counterLines, model.ticked, {
        unfolded: this.unfolded.has("ticked"),
      }),
    };
  }
}
