import { CombatModel } from "../../platform/combat/models";
import { isSame, type Data } from "../../platform/core/data";
import { phrase, refuse } from "../../platform/core/refusal";
import { template } from "../../platform/core/system";
import { labelled, notify, notifyOnRefusal, t } from "../../platform/foundry/i18n";
import { modelIn } from "../../platform/models/lookup";
import { preselected } from "../../platform/targeting/actors-form";
import {
  candidatesView,
  pickedCandidates,
  type CandidatesView,
} from "../../platform/targeting/candidates";
import type { Posted } from "../../platform/targeting/targets";
import { copyLine } from "../../platform/ui/clipboard";
import { defineControl } from "../../platform/ui/controls";
import { LiveForm } from "../../platform/ui/live-form";
import type { ScaleView } from "../../platform/ui/scale";
import { readFields } from "../../platform/ui/window";
import { party } from "../actors/character";
import { MetalActor } from "../actors/metal-actor";
import { conditionFieldsView, type ConditionFieldsView } from "../conditions/form";
import { conditionNamed } from "../conditions/known";
import { ordealSource } from "../links/source";
import { difficultyScale } from "../rolls/difficulty";
import { skillOptions, type SelectOptions } from "../rolls/labels";
import type { Condition } from "../rules/conditions";
import { RANKS } from "../rules/figurant";
import { askedTest, NO_COST, type Ordeal } from "../rules/ordeal";
import { fieldsOf, readOrdeal, SIDES, type SideName } from "./form-fields";
import { setOrdeal } from "./ordeal";
import { likelySides, missingOpponents, namedIn, namesIn, opponentName } from "./sides";

interface OrdealFormView {
  typed: Data;
  candidates: CandidatesView;
  sides: {
    id: SideName;
    actor: unknown;
    actors: SelectOptions;
    trait: unknown;
    difficulty: ScaleView;
  }[];
  difficulty: ScaleView;
  options: Record<"skills" | "otherSkills" | "traits", SelectOptions>;
  condition: ConditionFieldsView;
}

function isLikelySocial(): boolean {
  const victims = preselected(MetalActor);
  return victims.length > 0
    ? victims.every(({ inSocialConflict }) => inSocialConflict)
    : modelIn(game.combat, CombatModel)?.mode === "social";
}

/** A known condition needs only its name. */
function conditionFieldsOf(condition: Condition | null): ConditionFieldsView {
  if (!condition) return conditionFieldsView();
  const { name } = condition;
  const isKnown = isSame(conditionNamed(name), condition);
  return isKnown ? { ...conditionFieldsView(), name } : conditionFieldsView(condition);
}

/** The GM's one form for a test, an opposed test or harm with no roll: who, which test, and what failure costs. */
class OrdealForm extends LiveForm {
  static override DEFAULT_OPTIONS = {
    classes: ["bm-prompt", "bm-ordeal"],
    window: { title: "BM.Ordeal.title" },
    position: { width: 520 },
    actions: {
      copyLink(this: OrdealForm): void {
        void notifyOnRefusal(() => copyLine(ordealSource(this.#read().ordeal)));
      },
    },
  };
  static override PARTS = { form: { template: template("metal/ordeals/form") } };

  /** The UUIDs of the ticked actors. They are kept while an opposed test hides their list. */
  #ticked = preselected(MetalActor, party()).map(({ uuid }) => uuid);
  readonly #given: Ordeal;
  readonly #conditionFields: ConditionFieldsView;
  #isConditionEdited = false;

  constructor(given: Ordeal) {
    const social = given.cost.damage > 0 ? given.cost.social : isLikelySocial();
    super({ ...fieldsOf(given), ...likelySides(given), social });
    this.#given = given;
    this.#conditionFields = conditionFieldsOf(given.cost.condition);
  }

  protected override onFieldChanged(name: string): void {
    const shown = readFields(this.element);
    if (!("firstActor" in shown)) this.#ticked = pickedCandidates(shown);
    if (name.startsWith("condition.")) this.#isConditionEdited = true;
  }

  protected view(): OrdealFormView {
    const { typed } = this;
    const candidates = candidatesView({}, this.#ticked);
    const skills = skillOptions();
    const actors = namesIn(candidates);
    return {
      typed,
      candidates,
      sides: SIDES.map((id) => ({
        id,
        actor: typed[`${id}Actor`],
        actors: typed[`${id}Actor`] ? actors : { "": "—", ...actors },
        trait: typed[`${id}Trait`],
        difficulty: difficultyScale(`${id}Difficulty`, typed[`${id}Difficulty`]),
      })),
      difficulty: difficultyScale("difficulty", typed.difficulty),
      options: {
        skills,
        otherSkills: { "": t("BM.Request.noOther"), ...skills },
        traits: { "": t("BM.Opposed.anyTrait"), ...labelled("BM.Rank", RANKS), ...skills },
      },
      condition: this.#conditionFields,
    };
  }

  /** The fields have no place for an icon, and would give a known name its usual figures. */
  #condition(typed: Condition | null): Condition | null {
    const given = this.#given.cost.condition;
    if (!this.#isConditionEdited) return given;
    return typed && typed.name === given?.name ? { ...typed, icon: given.icon } : typed;
  }

  /** The ordeal as it now stands, and whom it is for. */
  #read(): { ordeal: Ordeal; actors: string[] } {
    const typed = { ...this.typed, ...readFields(this.element) };
    const actorOf = (side: SideName): string => String(typed[`${side}Actor`]);
    const nameOf = (side: SideName): string =>
      actorOf(side) ? opponentName(actorOf(side)) : namedIn(this.#given, side);
    const ordeal = readOrdeal(typed, nameOf);
    ordeal.cost.condition = this.#condition(ordeal.cost.condition);
    return { ordeal, actors: ordeal.test.kind === "opposed" ? SIDES.map(actorOf) : this.#ticked };
  }

  protected send(): Posted {
    const { ordeal, actors } = this.#read();
    return setOrdeal(ordeal, actors);
  }
}

export function showOrdealForm(ordeal: Ordeal): Promise<void> {
  if (!game.user.isGM) refuse("gmOnly");
  for (const name of missingOpponents(ordeal))
    notify("warn", phrase("BM.Ordeal.nobodyNamed", { name }));
  return new OrdealForm(ordeal).show();
}

export const openOrdeal = defineControl("metal.openOrdeal", {}, () =>
  showOrdealForm({ label: "", test: askedTest(), cost: NO_COST }),
);
