/* Sets and ends a fighter's states by hand, from its row or its sheet. */
import type { Data } from "../../platform/core/data";
import { template } from "../../platform/core/system";
import { stableId } from "../../platform/core/text";
import { effectViews, type EffectView } from "../../platform/effects/view";
import { requireOwner } from "../../platform/engine/commands/senders";
import { t } from "../../platform/foundry/i18n";
import { findModel, requireModel } from "../../platform/models/lookup";
import { nameOf } from "../../platform/secrecy/knowledge";
import { candidatesView } from "../../platform/targeting/candidates";
import { press } from "../../platform/ui/controls";
import { isField } from "../../platform/ui/dom";
import { readFields, showSingle, SystemWindow } from "../../platform/ui/window";
import { conditionViews, type ConditionView } from "../cards/condition-views";
import { labelText } from "../cards/labels";
import { setStateCommand } from "../commands/states";
import { FighterModel } from "../models/fighter";
import { STATUS_ICONS } from "../models/statuses";
import { fighterInPlay } from "../models/world";
import { locationOptions } from "../rules/attack/blow";
import {
  isHandSetKind,
  isInState,
  stateByHand,
  STATES_BY_HAND,
  type StateTerm,
} from "../rules/engine/by-hand";
import { TOGGLED_KINDS } from "../rules/fighter/condition";
import { FATIGUE, type Fighter } from "../rules/fighter/fighter";

interface OptionView {
  value: string;
  label: string;
}

interface ListView {
  name: StateTerm;
  label: string;
  options: OptionView[];
  selected: string;
}

/** The GM's form for a state that must be told more than that it is there. */
interface OtherStateView {
  kinds: OptionView[];
  kind: string;
  lists: ListView[];
  count: { label: string; value: unknown } | null;
  /** False while a list is empty, as for a state about a weapon on a fighter with none. */
  canSet: boolean;
}

interface StatesView {
  actor: string;
  toggles: { kind: string; label: string; img: string | undefined; on: boolean }[];
  fatigues: (OptionView & { selected: boolean })[];
  /** Those that no toggle shows, each with its cross if the viewer may end it. */
  conditions: ConditionView[];
  activeEffects: EffectView[];
  other: OtherStateView | null;
}

const weaponOptions = (fighter: Fighter | undefined): OptionView[] =>
  fighter?.weapons.map(({ id, name }) => ({ value: id, label: name })) ?? [];

function otherFighters(around: string): OptionView[] {
  const { near, far } = candidatesView({ around });
  return [...near, ...far].map(({ uuid, name }) => ({ value: uuid, label: name }));
}

/** `lists` holds those that come before this one. */
function optionsFor(term: StateTerm, fighter: Fighter, lists: ListView[]): OptionView[] {
  if (term === "weapon") return weaponOptions(fighter);
  if (term === "other") return otherFighters(fighter.id);
  if (term === "location")
    return locationOptions(fighter).map(({ value, label }) => ({ value, label: labelText(label) }));
  const other = lists.find(({ name }) => name === "other")?.selected ?? "";
  return weaponOptions(findModel(other, FighterModel)?.asFighter());
}

function otherStateView(fighter: Fighter, typed: Data): OtherStateView {
  const kind = isHandSetKind(typed.kind) ? typed.kind : "noAttack";
  const { asks = [], counts } = stateByHand(kind);
  const lists: ListView[] = [];
  for (const name of asks) {
    const options = optionsFor(name, fighter, lists);
    const selected = (options.find(({ value }) => value === typed[name]) ?? options[0])?.value;
    lists.push({ name, label: t(`BM.D100.States.${name}`), options, selected: selected ?? "" });
  }
  return {
    kind,
    kinds: Object.keys(STATES_BY_HAND).map((value) => ({
      value,
      label: t(`BM.D100.States.Kind.${value}`),
    })),
    lists,
    count: counts ? { label: t(`BM.D100.States.${counts}`), value: typed.count ?? 1 } : null,
    canSet: lists.every(({ options }) => options.length > 0),
  };
}

/** The window stays open and follows its fighter, as several states often go together. */
class StatesWindow extends SystemWindow {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    classes: ["bm-states"],
    position: { width: 400 },
  };
  static override PARTS = { form: { template: template("d100/states") } };

  protected override readonly live = true;
  #typed: Data = {};

  constructor(
    private readonly actor: string,
    id: string,
  ) {
    super({ id });
  }

  override get title(): string {
    return t("BM.D100.States.of", { name: nameOf(requireModel(this.actor, FighterModel).parent) });
  }

  protected view(): StatesView {
    const model = requireModel(this.actor, FighterModel);
    const fighter = fighterInPlay(model);
    const isShownAbove = ({ kind, left }: ConditionView): boolean =>
      kind === "fatigued" || (left === null && TOGGLED_KINDS.some((each) => each === kind));
    return {
      actor: this.actor,
      toggles: TOGGLED_KINDS.map((kind) => ({
        kind,
        label: t(`BM.D100.Effect.${kind}`),
        img: STATUS_ICONS[kind],
        on: isInState(fighter, kind),
      })),
      fatigues: FATIGUE.map((id, level) => ({
        value: String(level),
        label: t(`BM.D100.Fatigue.${id}`),
        selected: level === fighter.fatigue,
      })),
      conditions: conditionViews(model, fighter, { withOffers: false, withCrosses: true }).filter(
        (condition) => !isShownAbove(condition),
      ),
      activeEffects: effectViews(model.parent, { withOff: true }),
      other: game.user.isGM ? otherStateView(fighter, this.#typed) : null,
    };
  }

  protected override refresh(): void {
    if (findModel(this.actor, FighterModel)?.parent.isOwner) super.refresh();
    else void this.close();
  }

  protected override listen(): void {
    super.listen();
    this.element.addEventListener("input", ({ target }) => {
      if (!isField(target) || !target.name) return;
      this.#typed = readFields(this.element);
      void this.render();
    });
    this.element.addEventListener("submit", (event) => {
      event.preventDefault();
      void press(setStateCommand.commandName, { ...readFields(this.element), actor: this.actor });
    });
  }
}

export async function showStates(actor: string): Promise<void> {
  requireOwner(game.user, actor);
  const id = `bm-states-${stableId(actor)}`;
  await showSingle(id, () => new StatesWindow(actor, id));
}
