/* A god-weapon item of format 1, as the actor that it becomes and as its bearer's bond. */
import { isData, type Data } from "../../platform/core/data";
import { FORMAT_VERSION, iconPath } from "../../platform/core/system";
import { stableId } from "../../platform/core/text";
import { newBond, type Bond } from "../rules/rolling/bond";
import { itemIdOfRow } from "./rules/legacy-ids";
import { scoredRowsFrom } from "./scored-lists";

type Row = Data & { id: string };

const systemOf = (item: Data): Data => (isData(item.system) ? item.system : {});

/** An item's aspects or powers, each with a distinct id: a macro may have left rows with no id, or the same one twice. */
function rowsOf(item: Data, list: "aspects" | "powers"): Row[] {
  const stored = systemOf(item)[list];
  const rows = Array.isArray(stored) ? stored.filter(isData) : [];
  return rows.map((row, index) => {
    const id = typeof row.id === "string" ? row.id : "";
    const isFirst = rows.findIndex((other) => other.id === row.id) === index;
    return { ...row, id: id && isFirst ? id : `${id}-${list}-${index}` };
  });
}

/** The item that a row becomes. `unnamed` stands in for a missing name, which an item cannot have. */
export function itemOfRow(type: "aspect" | "power", row: Row, unnamed: string): Data {
  const { id, name, ...fields } = row;
  delete fields.active;
  return {
    _id: itemIdOfRow(type, id),
    type,
    name: (typeof name === "string" && name.trim()) || unnamed,
    img: type === "power" ? iconPath("magic-swirl") : iconPath("scroll-unfurled"),
    system: { ...fields, version: FORMAT_VERSION },
  };
}

/** An item's data as text, less what changes in play: two items with the same text are the same weapon. */
function definitionOf(item: Data): string {
  const passing = ["equipped", "active", "version", "unsaved"];
  return JSON.stringify([item.name, item.img, item.system], (key, value: unknown) => {
    if (passing.includes(key) || (key === "inflicts" && value === null)) return undefined;
    return isData(value) ? Object.fromEntries(Object.entries(value).sort()) : value;
  });
}

/** The id of the actor that the item at `uuid` becomes: the same at every attempt. */
export const weaponIdOf = (uuid: string, item: Data): string =>
  stableId(`${uuid}/${definitionOf(item)}`);

/** The fields that keep their name and their meaning. */
const KEPT = [
  "skill",
  "menace",
  "cover",
  "range",
  "projectile",
  "inflicts",
  "rupture",
  "combatDice",
  "skillDice",
  "skills",
  "limitations",
  "notes",
];

export function actorOfItem(item: Data, unnamed: Record<"aspect" | "power", string>): Data {
  const { name, img, flags, effects } = item;
  const system = systemOf(item);
  const items = [
    ...rowsOf(item, "aspects").map((row) => itemOfRow("aspect", row, unnamed.aspect)),
    ...rowsOf(item, "powers").map((row) => itemOfRow("power", row, unnamed.power)),
  ];
  return {
    type: "godWeapon",
    name,
    img,
    flags,
    effects,
    prototypeToken: { name, texture: { src: img } },
    system: {
      ...Object.fromEntries(Object.entries(system).filter(([field]) => KEPT.includes(field))),
      motivations: scoredRowsFrom(typeof system.motivations === "string" ? system.motivations : ""),
    },
    items: items.map((each, index) => ({ ...each, sort: (index + 1) * 100_000 })),
  };
}

/** The bond that replaces a borne item. Each power gets an activation under its row id, by which old cards name it. */
export function bondOfItem(weaponId: string, item: Data): Bond {
  return {
    ...newBond(weaponId),
    equipped: systemOf(item).equipped !== false,
    activations: rowsOf(item, "powers").map(({ id, active }) => ({
      id,
      power: itemIdOfRow("power", id),
      on: active === true,
      bought: [],
      closed: false,
    })),
    formerItem: String(item._id),
    formerAspects: rowsOf(item, "aspects").map(({ id }) => id),
  };
}

export const formerPowerOf = (item: Data, id: string): Data | undefined =>
  rowsOf(item, "powers").find((row) => row.id === id);
