/* A sketch is a bearer and a god-weapon that do not exist yet. Their own data models check it, in memory. */
import * as v from "valibot";
import { isData, type Data } from "../../platform/core/data";
import { parseJson } from "../../platform/core/json";
import { LIMITS } from "../../platform/core/limits";
import { refuse } from "../../platform/core/refusal";
import { stableId } from "../../platform/core/text";
import { uuidOf } from "../../platform/core/uuid";
import { buildDocument, dataOf, findDocument, type Doc } from "../../platform/foundry/adapter";
import { giftFields, weaponFields } from "../actors/items";

export const ROLES = ["bearer", "weapon"] as const;
export type Role = (typeof ROLES)[number];

export const STEPS = ["person", "skills", "aspects", "gear", "forge"] as const;
export type CreationStep = (typeof STEPS)[number];

/** What each role becomes, and all that its player may write in it. The rest, such as experience, starts afresh. */
const SHAPES = {
  bearer: {
    type: "character",
    items: ["aspect", "weapon", "armour", "belonging"],
    fields: [
      ...["people", "description", "motivations", "reputations", "desires"],
      ...["skills", "physicalSkill", "socialSkill"],
    ],
  },
  weapon: {
    type: "godWeapon",
    items: ["aspect", "power"],
    fields: [
      ...Object.keys({ ...weaponFields, ...giftFields }),
      ...["shape", "material", "major", "desires", "motivations", "limitations", "description"],
    ],
  },
};

const idSchema = v.pipe(v.string(), v.regex(/^[a-zA-Z0-9]{16}$/));
const described = {
  name: v.pipe(v.string(), v.trim(), v.maxLength(LIMITS.name)),
  img: v.optional(v.string()),
  system: v.record(v.string(), v.unknown()),
};
const itemSchema = v.object({
  ...described,
  _id: idSchema,
  type: v.string(),
  /** The UUID of the pack's item that it copies, or empty. */
  original: v.optional(v.string(), ""),
});
const actorSchema = v.object({ ...described, items: v.array(itemSchema) });
const sketchSchema = v.object({
  id: idSchema,
  step: v.picklist(STEPS),
  /** The id of the player for whom a GM makes it, or empty. */
  player: v.string(),
  bearer: actorSchema,
  weapon: v.nullable(actorSchema),
});

export type SketchedItem = v.InferOutput<typeof itemSchema>;
export type SketchedActor = v.InferOutput<typeof actorSchema>;
export type Sketch = v.InferOutput<typeof sketchSchema>;

export const itemData = ({ _id, type, name, img, system }: SketchedItem): Data => ({
  _id,
  type,
  name,
  ...(img && { img }),
  system,
});

export const actorData = (role: Role, { name, img, system, items }: SketchedActor): Data => ({
  type: SHAPES[role].type,
  // Foundry builds no document without a name.
  name: name || role,
  ...(img && { img, prototypeToken: { texture: { src: img } } }),
  system,
  items: items.map(itemData),
});

export const buildItem = (item: SketchedItem): Doc =>
  buildDocument("Item", structuredClone(itemData(item)), null);

export const buildActor = (role: Role, actor: SketchedActor): Doc =>
  buildDocument("Actor", structuredClone(actorData(role, actor)), null);

export function systemOf(document: Doc): Data {
  const { system } = dataOf(document);
  return isData(system) ? system : {};
}

const fieldsOf = (document: Doc, isKept: (field: string) => boolean): Data =>
  Object.fromEntries(Object.entries(systemOf(document)).filter(([field]) => isKept(field)));

export const takesItem = (role: Role, type: string): boolean => SHAPES[role].items.includes(type);

/** A sketch holds no rich text, which the GM's tab would store on a player's word. */
function cleanItem(role: Role, item: SketchedItem): SketchedItem {
  if (!takesItem(role, item.type)) refuse("wrongKind");
  const isKept = (field: string): boolean => field !== "notes" && field !== "unsaved";
  return { ...item, system: fieldsOf(buildItem(item), isKept) };
}

function cleanActor(role: Role, actor: SketchedActor): SketchedActor {
  const isKept = (field: string): boolean =>
    field === "version" || SHAPES[role].fields.includes(field);
  return {
    ...actor,
    system: fieldsOf(buildActor(role, { ...actor, items: [] }), isKept),
    items: actor.items.map((item) => cleanItem(role, item)),
  };
}

/** The same sketch with every default filled in, and nothing that a player may not write. */
export const cleanSketch = (sketch: Sketch): Sketch => ({
  ...sketch,
  bearer: cleanActor("bearer", sketch.bearer),
  weapon: sketch.weapon && cleanActor("weapon", sketch.weapon),
});

export const blankSketch = (): Sketch =>
  cleanSketch({
    id: foundry.utils.randomID(),
    step: "person",
    player: "",
    bearer: { name: "", system: {}, items: [] },
    weapon: null,
  });

/** Reads a sketch that a player may have rewritten. Null unless its schema and the data models all accept it. */
export function parseSketch(json: string): Sketch | null {
  const sketch = parseJson(sketchSchema, json);
  try {
    return sketch && cleanSketch(sketch);
  } catch {
    return null;
  }
}

/** The UUID that one of a sketch's actors has once it is created. It is fixed, so that a sketch is created only once. */
export const futureUuid = (author: string, { id }: Sketch, role: Role): string =>
  uuidOf("Actor", stableId(`${author}/${id}/${role}`));

export const isCreated = (author: string, sketch: Sketch): boolean =>
  ROLES.some((role) => findDocument(futureUuid(author, sketch, role)) !== null);
