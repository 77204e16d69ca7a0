import { range } from "../../platform/core/numbers";
import { phrase } from "../../platform/core/refusal";
import { iconPath, template } from "../../platform/core/system";
import { labelled, notify, t } from "../../platform/foundry/i18n";
import { modelIn } from "../../platform/models/lookup";
import { macroData } from "../../platform/ui/hotbar";
import { SystemActorSheet } from "../../platform/ui/sheets";
import { skillOptions, type EmptyView, type SelectOptions } from "../cards/labels";
import { woundView, type WoundView } from "../cards/wound-view";
import { giveGodWeapon } from "../commands/powers";
import { CharacterModel } from "../models/character";
import { FigurantModel } from "../models/figurant";
import { GodWeaponModel } from "../models/items";
import { MetalActor } from "../models/metal-actor";
import { COUNTERS } from "../rules/counters";
import { RANKS, stanceDice, type Rank, type Stance } from "../rules/figurant";
import { DESIRES, SKILLS, type Skill } from "../rules/skills";
import { actorView, counterView, type ActorView, type CounterView } from "./actor-views";

interface CharacterView extends ActorView {
  tabs: Record<string, { id: string }>;
  skills: { id: Skill; name: string; macro: string; value: number; stored: number }[];
  skillNames: SelectOptions;
  counters: CounterView[];
  wounds: (WoundView & { closable: boolean })[];
  desires: { id: string; value: number }[];
}

interface FigurantView extends ActorView {
  pools: { rank: Rank; label: string; what: string | null; dice: number[] }[];
  ranks: SelectOptions;
  stances: (Stance & { id: string; label: string; summary: string })[];
  counter: CounterView;
}

type Drop = Parameters<SystemActorSheet["_onDropItem"]>;

abstract class MetalSheet extends SystemActorSheet {
  /** A god-weapon is one of a kind: dragged from another bearer, it changes hands rather than being copied. */
  protected override async _onDropItem(...args: Drop): ReturnType<SystemActorSheet["_onDropItem"]> {
    const [, item] = args;
    const taker = modelIn(this.document, MetalActor);
    if (!taker || !modelIn(item, GodWeaponModel) || item.parent === this.document)
      return super._onDropItem(...args);
    if (item.parent && !item.pack) {
      await giveGodWeapon({ item: item.uuid, to: taker.uuid });
      return null;
    }
    if (taker.isBearer) notify("warn", phrase("BM.Warning.secondGodWeapon", { name: taker.name }));
    return super._onDropItem(...args);
  }
}

export class CharacterSheet extends MetalSheet {
  static override DEFAULT_OPTIONS = {
    classes: ["bm-character"],
    position: { width: 720, height: 690 },
  };

  static PARTS = {
    body: { template: template("metal/sheets/character"), scrollable: [".bm-pane.active"] },
    notes: { template: template("metal/sheets/character-notes") },
  };

  static override TABS = {
    main: {
      tabs: [{ id: "play" }, { id: "wounds" }, { id: "story" }, { id: "notes" }],
      initial: "play",
      labelPrefix: "BM.Tab",
    },
  };

  protected view(): CharacterView | EmptyView {
    const model = modelIn(this.document, CharacterModel);
    if (!model) return {};
    const names = skillOptions();
    const skills = SKILLS.map((id) => {
      const name = names[id] ?? id;
      const macro = macroData({
        call: "metal.test",
        input: { actor: model.uuid, skill: id },
        name,
        img: iconPath("rolling-dices"),
      });
      return { id, name, macro, value: model.skills[id], stored: model._source.skills[id] };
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

  static PARTS = { body: { template: template("metal/sheets/figurant"), scrollable: [""] } };

  protected view(): FigurantView | EmptyView {
    const model = modelIn(this.document, FigurantModel);
    if (!model) return {};
    const { profile } = model;
    return {
      ...actorView(model),
      pools: RANKS.map((rank) => ({
        rank,
        label: t(`BM.Rank.${rank}`),
        what: rank === "standard" ? null : model[rank],
        dice: range(...profile[rank]),
      })),
      ranks: labelled("BM.Rank", RANKS),
      stances: (["attack", "defence"] as const).map((id) => {
        const stance = model._source[id];
        return {
          id,
          ...stance,
          label: t(`BM.Stance.${id}`),
          summary: t("BM.Stance.summary", {
            rank: t(`BM.Rank.${stance.rank}`),
            dice: stanceDice(profile, stance),
            risks: stance.risks,
          }),
        };
      }),
      counter: counterView("ticked", model.counterLines, model.ticked),
    };
  }
}
