import { isSame } from "../../platform/core/data";
import { range } from "../../platform/core/numbers";
import type { Doc } from "../../platform/foundry/adapter";
import { t } from "../../platform/foundry/i18n";
import { StackModel } from "../../platform/models/base";
import { modelIn, modelsIn } from "../../platform/models/lookup";
import type { CharacterModel } from "../actors/character";
import { ArmourModel, AspectModel, WeaponModel } from "../actors/items";
import { GodWeaponModel } from "../god-weapons/model";
import { PowerModel } from "../god-weapons/powers/model";
import { powerSheetView, type PowerSheetView } from "../god-weapons/powers/sheet-view";
import { giftsView, type GiftsView } from "../god-weapons/sheet-view";
import { skillOptions, type SelectOptions } from "../rolls/labels";
import { startingRank } from "../rules/creation";
import { MAX_RANK } from "../rules/experience";
import { DESIRES, SKILLS } from "../rules/skills";
import { needsApproval } from "./commands";
import { sketchUuid } from "./edits";
import { pairOf, totalsOf, type TotalView } from "./pair";
import { requestFor } from "./request";
import { canUndoChange } from "./saved-sketch";
import { STEPS, type CreationStep, type Role, type Sketch } from "./sketch";

/** An item of the sketch, or an entry of the catalogue. */
interface Row {
  uuid: string;
  name: string;
  figures: string;
}

interface ActorView {
  uuid: string;
  name: string;
  stored: object;
  desires: { id: string; value: number }[];
  aspects: (Row & Pick<AspectModel, "score" | "flaw" | "blood">)[];
}

interface SkillRow {
  id: string;
  name: string;
  hint: string;
  ranks: { rank: number; on: boolean }[];
}

interface BearerView extends ActorView {
  skillRows: SkillRow[];
  gear: Row[];
}

interface WeaponView extends ActorView, GiftsView {
  powers: (Row & Omit<PowerSheetView, "inflicts"> & { stored: object; isBlank: boolean })[];
}

export interface CreationView {
  /** The partials that sheets share draw their fields only in this mode. */
  editing: true;
  skills: SelectOptions;
  steps: Record<string, { id: CreationStep; label: string; active: boolean }>;
  nextStep: CreationStep | null;
  bearer: BearerView;
  weapon: WeaponView | null;
  catalogue: Record<"weapons" | "armours" | "powers" | "examples", Row[]>;
  totals: Record<Role, TotalView[]>;
  isOver: boolean;
  players: SelectOptions;
  player: string;
  canUndo: boolean;
  status: string | null;
  action: string;
}

function figuresOf(document: Doc): string {
  const weapon = modelIn(document, WeaponModel);
  const armour = modelIn(document, ArmourModel);
  const power = modelIn(document, PowerModel);
  const stack = modelIn(document, StackModel);
  if (weapon) return t("BM.Sheet.figures", { menace: weapon.menace, cover: weapon.cover });
  if (armour) return `${t("BM.Field.protection")} ${armour.protection}`;
  if (stack) return `× ${stack.quantity}`;
  if (!power) return modelIn(document, GodWeaponModel)?.shape ?? "";
  return t("BM.Power.grade", {
    category: t(`BM.PowerCategory.${power.category}`),
    rank: power.rank,
  });
}

const rowOf = (document: Doc, uuid: string): Row => ({
  uuid,
  name: document.name ?? "",
  figures: figuresOf(document),
});

const itemRow = (role: Role, item: Item): Row => rowOf(item, sketchUuid(role, item.id));

function actorView(role: Role, name: string, model: CharacterModel | GodWeaponModel): ActorView {
  return {
    uuid: sketchUuid(role),
    name,
    stored: model._source,
    desires: DESIRES.map((id) => ({ id, value: model.desires[id] })),
    aspects: modelsIn(model.parent.items, AspectModel).map(({ parent, score, flaw, blood }) => ({
      ...itemRow(role, parent),
      score,
      flaw,
      blood,
    })),
  };
}

function bearerView(name: string, bearer: CharacterModel): BearerView {
  const skillRows = SKILLS.map((id) => ({
    id,
    name: t(`BM.Skill.${id}`),
    hint: t(`BM.SkillHint.${id}`),
    ranks: range(startingRank(id), MAX_RANK).map((rank) => ({
      rank,
      on: rank === bearer.skills[id],
    })),
  }));
  const gear = bearer.parent.items.filter((item) => !modelIn(item, AspectModel));
  return {
    ...actorView("bearer", name, bearer),
    skillRows: skillRows.sort((a, b) => a.name.localeCompare(b.name, game.i18n.lang)),
    gear: gear.map((item) => itemRow("bearer", item)),
  };
}

function weaponView(name: string, weapon: GodWeaponModel): WeaponView {
  return {
    ...actorView("weapon", name, weapon),
    ...giftsView(weapon),
    powers: weapon.powers.map((power) => ({
      ...itemRow("weapon", power.parent),
      ...powerSheetView(power),
      // A condition is chosen by a command, which needs a stored power.
      inflicts: null,
      stored: power._source,
      isBlank: !power.description,
    })),
  };
}

function catalogueView(documents: Doc[]): CreationView["catalogue"] {
  const rowsOf = (models: { parent: Doc }[]): Row[] =>
    models.map(({ parent }) => rowOf(parent, parent.uuid));
  return {
    weapons: rowsOf(modelsIn(documents, WeaponModel)),
    armours: rowsOf(modelsIn(documents, ArmourModel)),
    powers: rowsOf(modelsIn(documents, PowerModel)),
    examples: rowsOf(modelsIn(documents, GodWeaponModel)),
  };
}

function playerOptions(): SelectOptions {
  const players = game.users.filter(({ isGM }) => !isGM).map(({ id, name }) => [id, name] as const);
  return { "": t("BM.Creation.nobody"), ...Object.fromEntries(players) };
}

/** What has become of the sketch since it was sent; null if it was not. */
function statusOf(sketch: Sketch): string | null {
  const request = requestFor(sketch);
  if (!request) return null;
  const isChanged = !isSame({ ...request.sent, step: sketch.step }, sketch);
  return t(isChanged ? "BM.Creation.changedSince" : `BM.Creation.Status.${request.status}`);
}

export function creationView(sketch: Sketch, catalogue: Doc[]): CreationView {
  const pair = pairOf(sketch);
  const totals = totalsOf(pair);
  const steps = STEPS.map((id) => ({
    id,
    label: t(`BM.Creation.Step.${id}`),
    active: id === sketch.step,
  }));
  return {
    editing: true,
    skills: skillOptions(),
    steps: Object.fromEntries(steps.map((step) => [step.id, step])),
    nextStep: STEPS[STEPS.indexOf(sketch.step) + 1] ?? null,
    bearer: bearerView(sketch.bearer.name, pair.bearer),
    weapon: pair.weapon && weaponView(sketch.weapon?.name ?? "", pair.weapon),
    catalogue: catalogueView(catalogue),
    totals,
    isOver: [...totals.bearer, ...totals.weapon].some(({ warning }) => warning),
    players: playerOptions(),
    player: sketch.player,
    canUndo: canUndoChange(),
    status: statusOf(sketch),
    action: t(needsApproval(game.user) ? "BM.Creation.send" : "BM.Creation.create"),
  };
}
