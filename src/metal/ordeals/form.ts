import { CombatModel } from "../../platform/combat/models";
import type { Data } from "../../platform/core/data";
import { refuse } from "../../platform/core/refusal";
import { template } from "../../platform/core/system";
import { labelled, t } from "../../platform/foundry/i18n";
import { modelIn, selectedActors } from "../../platform/models/lookup";
import { preselected } from "../../platform/targeting/actors-form";
import {
  candidatesView,
  pickedCandidates,
  type CandidatesView,
} from "../../platform/targeting/candidates";
import type { Posted } from "../../platform/targeting/targets";
import { defineControl } from "../../platform/ui/controls";
import { LiveForm } from "../../platform/ui/live-form";
import { readFields } from "../../platform/ui/window";
import { party } from "../actors/character";
import { MetalActor } from "../actors/metal-actor";
import { conditionFieldsView, type ConditionFieldsView } from "../conditions/form";
import { difficultyOptions, skillOptions, type SelectOptions } from "../rolls/labels";
import { RANKS } from "../rules/figurant";
import { fieldsOf, readOrdeal, SIDES, type SideName } from "./form-fields";
import { askedTest, setOrdeal, type AskedTest } from "./ordeal";

interface OrdealFormView {
  typed: Data;
  candidates: CandidatesView;
  sides: { id: SideName; actor: unknown; trait: unknown; difficulty: unknown }[];
  options: Record<"actors" | "skills" | "otherSkills" | "traits" | "difficulties", SelectOptions>;
  condition: ConditionFieldsView;
}

const namesIn = ({ near, far }: CandidatesView): SelectOptions =>
  Object.fromEntries([...near, ...far].map(({ uuid, name }) => [uuid, name]));

/** The selected token opposes the targeted one. */
function likelySides(): Data {
  const actors = namesIn(candidatesView({}));
  const likely = [...selectedActors(), ...preselected(MetalActor), ...party()].map(
    ({ uuid }) => uuid,
  );
  const [firstActor, secondActor] = [...new Set([...likely, ...Object.keys(actors)])].filter(
    (uuid) => uuid in actors,
  );
  return { firstActor, secondActor };
}

function isLikelySocial(): boolean {
  const victims = preselected(MetalActor);
  return victims.length > 0
    ? victims.every(({ inSocialConflict }) => inSocialConflict)
    : modelIn(game.combat, CombatModel)?.mode === "social";
}

/** The GM's one form for a test, an opposed test or harm with no roll: who, which test, and what failure costs. */
class OrdealForm extends LiveForm {
  static override DEFAULT_OPTIONS = {
    classes: ["bm-prompt", "bm-ordeal"],
    window: { title: "BM.Ordeal.title" },
    position: { width: 480, top: 48 },
  };
  static override PARTS = { form: { template: template("metal/ordeals/form") } };

  /** The UUIDs of the ticked actors. They are kept while an opposed test hides their list. */
  #ticked = preselected(MetalActor, party()).map(({ uuid }) => uuid);
  readonly #condition = conditionFieldsView();

  constructor(test: AskedTest) {
    super({ ...fieldsOf(test), ...likelySides(), social: isLikelySocial() });
  }

  protected override onFieldChanged(): void {
    const shown = readFields(this.element);
    if (!("firstActor" in shown)) this.#ticked = pickedCandidates(shown);
  }

  protected view(): OrdealFormView {
    const { typed } = this;
    const candidates = candidatesView({}, this.#ticked);
    const skills = skillOptions();
    return {
      typed,
      candidates,
      sides: SIDES.map((id) => ({
        id,
        actor: typed[`${id}Actor`],
        trait: typed[`${id}Trait`],
        difficulty: typed[`${id}Difficulty`],
      })),
      options: {
        actors: namesIn(candidates),
        skills,
        otherSkills: { "": t("BM.Request.noOther"), ...skills },
        traits: { "": t("BM.Opposed.anyTrait"), ...labelled("BM.Rank", RANKS), ...skills },
        difficulties: difficultyOptions(),
      },
      condition: this.#condition,
    };
  }

  protected send(): Posted {
    const typed = { ...this.typed, ...readFields(this.element) };
    const ordeal = readOrdeal(typed);
    const sides = SIDES.map((side) => String(typed[`${side}Actor`]));
    return setOrdeal(ordeal, ordeal.test.kind === "opposed" ? sides : this.#ticked);
  }
}

export function showOrdealForm(test: AskedTest = askedTest()): Promise<void> {
  if (!game.user.isGM) refuse("gmOnly");
  return new OrdealForm(test).show();
}

export const openOrdeal = defineControl("metal.openOrdeal", {}, () => showOrdealForm());
