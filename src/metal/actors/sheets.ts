import { range } from "../../platform/core/numbers";
import { iconPath, template } from "../../platform/core/system";
import { labelled, plural, t } from "../../platform/foundry/i18n";
import { modelIn } from "../../platform/models/lookup";
import { macroData } from "../../platform/ui/hotbar";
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
import { DESIRES, SKILLS, type Skill } from "../rules/skills";
import { woundView, type WoundView } from "../wounds/wound-view";
import { CharacterModel } from "./character";
import { FigurantModel, STANCES } from "./figurant";
import { MetalActor } from "./metal-actor";
import { actorView, counterView, type ActorView, type CounterView } from "./sheet-view";

interface CharacterView extends ActorView {
  tabs: Record<string, { id: string }>;
  skills: { id: Skill; name: string; macro: string; value: number; why: string; stored: number }[];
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
  protected partners(): Actor[] {
    return modelIn(this.document, MetalActor)?.godWeapons.map(({ parent }) => parent) ?? [];
  }
}

/** The width of the column that a god-weapon takes on a character's sheet. */
const PAIR_COLUMN = 260;

export class CharacterSheet extends MetalSheet {
  static override DEFAULT_OPTIONS = {
    classes: ["bm-character"],
    position: { width: 720, height: 690 },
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

  #hasPairColumn = false;

  protected override async _onRender(...args: Parameters<MetalSheet["_onRender"]>): Promise<void> {
    await super._onRender(...args);
    const hasColumn = this.partners().length > 0 && !this.document.limited;
    if (hasColumn === this.#hasPairColumn) return;
    this.#hasPairColumn = hasColumn;
    this.setPosition({
      width: Number(this.position.width) + (hasColumn ? PAIR_COLUMN : -PAIR_COLUMN),
    });
  }

  protected view(): CharacterView | EmptyView {
    const model = modelIn(this.document, CharacterModel);
    if (!model) return {};
    const names = skillOptions();
    const skills = SKILLS.map((id) => {
      const name = names[id] ?? id;
      const macro = macroData({
        call: "metal.test",
        input: { skill: id, defaultActor: model.uuid },
        name,
        img: iconPath("rolling-dices"),
      });
      const term = model.skillTerm(id);
      const why = term.shares?.length ? explainTerms([term]).why : "";
      return { id, name, macro, value: term.value, why, stored: model._source.skills[id] };
    });
    return {
      ...actorView(model),
      tabs: this._prepareTabs("main"),
      skills: skills.sort((a, b) => a.name.localeCompare(b.name, game.i18n.lang)),
      skillNames: names,
      counters: COUNTERS.map((counter) =>
        counterView(counter, model.linesOf(counter), model.counters[counter]),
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
    position: { width: 420, height: "auto" },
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
      counter: counterView("ticked", model.counterLines, model.ticked),
    };
  }
}
