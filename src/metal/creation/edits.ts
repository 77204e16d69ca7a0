/* What the window's fields and buttons do to the sketch. Its parts have UUIDs, so the sheets' own fields and controls serve. */
import { refuse } from "../../platform/core/refusal";
import { dataOf, type Doc } from "../../platform/foundry/adapter";
import { modelIn } from "../../platform/models/lookup";
import { applySheetEdit, fillCells, type SheetEdit } from "../../platform/sheets/edits";
import type { NewItem } from "../../platform/sheets/new-rows";
import { weaponFields } from "../actors/items";
import { GodWeaponModel } from "../god-weapons/model";
import { changeSketch } from "./saved-sketch";
import {
  blankSketch,
  buildActor,
  buildItem,
  ROLES,
  systemOf,
  takesItem,
  type Role,
  type Sketch,
  type SketchedActor,
  type SketchedItem,
} from "./sketch";

export const SKETCH = "Sketch";

/** `Sketch.bearer`, or `Sketch.weapon.<item id>`. */
export const sketchUuid = (role: Role, itemId?: string | null): string =>
  [SKETCH, role, itemId].filter(Boolean).join(".");

interface Place {
  role: Role;
  actor: SketchedActor;
  item: SketchedItem | null;
}

function placeOf(sketch: Sketch, uuid: string): Place {
  const [, name, id] = uuid.split(".");
  const role = ROLES.find((each) => each === name) ?? refuse("badInput", { field: uuid });
  const actor = sketch[role] ?? refuse("rowGone");
  const item = id ? (actor.items.find(({ _id }) => _id === id) ?? refuse("rowGone")) : null;
  return { role, actor, item };
}

export function editSketch(uuid: string, edit: SheetEdit): void {
  changeSketch((sketch) => {
    const { role, actor, item } = placeOf(sketch, uuid);
    applySheetEdit(item ? buildItem(item) : buildActor(role, actor), item ?? actor, edit);
  });
}

function addItem(actorUuid: string, item: SketchedItem): void {
  changeSketch((sketch) => {
    const { role, actor } = placeOf(sketch, actorUuid);
    if (!takesItem(role, item.type)) refuse("wrongKind");
    actor.items.push(item);
  });
}

/** Adds the item that was typed on a blank row. */
export function addTypedItem({ actor, type, cells }: NewItem): void {
  const item = { _id: foundry.utils.randomID(), type, name: type, system: {}, original: "" };
  const document = buildItem(item);
  item.system = systemOf(document);
  fillCells(document, item, cells);
  addItem(actor, item);
}

function copyOf(document: Doc): Omit<SketchedActor, "items"> {
  const { name, img } = dataOf(document);
  return {
    name: String(name),
    ...(typeof img === "string" && { img }),
    system: systemOf(document),
  };
}

const itemCopyOf = (item: Item): SketchedItem => ({
  ...copyOf(item),
  _id: foundry.utils.randomID(),
  type: item.type,
  original: item.uuid,
});

export const addCopy = (actorUuid: string, item: Item): void =>
  addItem(actorUuid, itemCopyOf(item));

/** Removes an item, or the whole god-weapon. */
export function removeFromSketch(uuid: string): void {
  changeSketch((sketch) => {
    const { actor, item } = placeOf(sketch, uuid);
    if (item) actor.items = actor.items.filter((each) => each !== item);
    else if (actor === sketch.weapon) sketch.weapon = null;
  });
}

/** A catalogue weapon gives its figures and its type to a god-weapon, which keeps whatever else was written. */
function reforged(weapon: SketchedActor | null, model: Doc): SketchedActor {
  const { name, img, system } = copyOf(model);
  const figures = Object.fromEntries(Object.keys(weaponFields).map((key) => [key, system[key]]));
  const base = weapon ?? { name: "", system: { major: true }, items: [] };
  return { ...base, ...(img && { img }), system: { ...base.system, ...figures, shape: name } };
}

/** Starts the god-weapon from a catalogue weapon, or from the whole of an example. */
export function forgeFrom(original: Doc): void {
  const example = modelIn(original, GodWeaponModel)?.parent;
  changeSketch((sketch) => {
    sketch.weapon = example
      ? { ...copyOf(example), items: example.items.map(itemCopyOf) }
      : reforged(sketch.weapon, original);
  });
}

export const startOver = (): void =>
  changeSketch((sketch) => void Object.assign(sketch, blankSketch()));
