/* What cards have recorded of a god-weapon item, said again of its actor and its bearer, so that it can be undone. */
import { isData, type Data } from "../../platform/core/data";
import type { Edit } from "../../platform/core/diff";
import { parentOf, uuidOf } from "../../platform/core/uuid";
import type { Change, Update, WholeDocument } from "../../platform/engine/transactions/plan";
import { bondOfItem, itemOfRow } from "./god-weapon-item";

/** The id of the tenure that a weapon is given along with its actor. */
export const FIRST_TENURE = "first";

/** A weapon that was an item: the id of its actor, and its data as an item. */
export interface MigratedWeapon {
  id: string;
  item: Data;
}

export interface StepContext {
  /** By each UUID that the weapon has had as an item. A gift adds the giver's, so go from the last step to the first. */
  weapons: Map<string, MigratedWeapon>;
  /** The public name of the actor with this UUID. */
  nameOf: (actor: string) => string;
  unnamed: Record<"aspect" | "power", string>;
}

const update = (uuid: string, ...edits: Edit[]): Update => ({ op: "update", uuid, edits });

function rewriteEdit(
  edit: Edit,
  item: string,
  { id }: MigratedWeapon,
  context: StepContext,
): Change[] {
  const [, list, row = "", field] = edit.path;
  const bearer = parentOf(item);
  if (list === "powers" && field === "active") {
    const path = ["system", "bonds", id, "activations", row, "on"];
    return bearer ? [update(bearer, { ...edit, path })] : [];
  }
  // The only other edit that left a card was the removal of a row.
  if (!isData(edit.before) || (list !== "powers" && list !== "aspects")) return [];
  const type = list === "powers" ? "power" : "aspect";
  const data = itemOfRow(type, { ...edit.before, id: row }, context.unnamed[type]);
  return [{ op: "delete", uuid: uuidOf("Item", String(data._id), uuidOf("Actor", id)), data }];
}

/** The changes that stand for a gift, which was recorded as creating the item on the taker and deleting the giver's. */
function rewriteGift(
  made: WholeDocument,
  deleted: WholeDocument,
  { id }: MigratedWeapon,
  { nameOf }: StepContext,
): Change[] {
  const giver = parentOf(deleted.uuid) ?? "";
  const taker = parentOf(made.uuid) ?? "";
  const bond = ["system", "bonds", id];
  const tenure = ["system", "bearers", FIRST_TENURE];
  return [
    update(giver, { path: bond, before: bondOfItem(id, deleted.data), index: 0 }),
    update(taker, { path: bond, after: bondOfItem(id, made.data), index: 0 }),
    update(
      uuidOf("Actor", id),
      { path: [...tenure, "actor"], before: giver, after: taker },
      { path: [...tenure, "name"], before: nameOf(giver), after: nameOf(taker) },
    ),
  ];
}

function weaponChange(changes: Change[], op: WholeDocument["op"]): WholeDocument | undefined {
  return changes.find(
    (change): change is WholeDocument => change.op === op && change.data.type === "godWeapon",
  );
}

/**
 * Rewrites the changes that one step has recorded, so that undoing it acts on the weapon's actor and on its bearer's
 * bond rather than on the item. A creation with a deletion was a gift, and a creation alone was a Brèche. A deletion
 * alone stays as it is: its undo brings the item back, which is then migrated.
 */
export function rewriteChanges(changes: Change[], context: StepContext): Change[] {
  const made = weaponChange(changes, "create");
  const deleted = weaponChange(changes, "delete");
  const given = made && context.weapons.get(made.uuid);
  if (given && deleted) {
    context.weapons.set(deleted.uuid, given);
    return rewriteGift(made, deleted, given, context);
  }
  return changes.flatMap((change): Change[] => {
    const weapon = context.weapons.get(change.uuid);
    if (!weapon || change.op === "delete") return [change];
    if (change.op === "update")
      return change.edits.flatMap((edit) => rewriteEdit(edit, change.uuid, weapon, context));
    // A Brèche has let it in.
    const { name, type } = change.data;
    const system = { formerItem: change.data._id };
    return [{ op: "create", uuid: uuidOf("Actor", weapon.id), data: { name, type, system } }];
  });
}
