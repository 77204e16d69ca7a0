/* From a fighter as it was read, to the fields that its actor and its weapons store. */
import {
  CHARACTERISTICS,
  SKILLS,
  type Characteristic,
  type CombatStyle,
  type OtherSkill,
  type Printed,
  type Skill,
} from "../fighter/fighter";
import { isArm, type HitLocation } from "../fighter/location";
import { humanBody } from "../fighter/templates";
import type { Hand, Weapon } from "../fighter/weapon";
import type { ReadFighter, ReadWeapon } from "./creature";

export interface StoredFighter {
  characteristics: Record<Characteristic, number | null>;
  printed: Omit<Printed, "actionPoints">;
  /** The action points as printed; 0 to use the fighter's characteristics. */
  actionPoints: number;
  otherSkills: OtherSkill[];
  styles: CombatStyle[];
  locations: HitLocation[];
  naturalArmour: boolean;
  movement: string;
  abilities: string;
  /** The fighter's notes, as HTML. */
  notes: string;
}

/** A weapon's stored fields. Those that are not printed are left to the model's defaults. */
export type StoredWeapon = Pick<
  Weapon,
  "name" | "damage" | "size" | "traits" | "range" | "hand" | "load" | "blocks"
> &
  Partial<Pick<Weapon, "reach" | "armourPoints" | "hitPoints" | "style">>;

const byKey = <Key extends string, Value>(
  keys: readonly Key[],
  valueOf: (key: Key) => Value,
): Record<Key, Value> =>
  Object.fromEntries(keys.map((key) => [key, valueOf(key)])) as Record<Key, Value>;

/**
 * Escapes text for HTML, except its quotes. Foundry would store them unescaped, and an undo would take that for an
 * edit.
 */
const escaped = (text: string): string =>
  text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");

const paragraphs = (text: string): string =>
  text
    .split("\n")
    .filter(Boolean)
    .map((line) => `<p>${escaped(line)}</p>`)
    .join("");

const styleId = (index: number): string => (index === 0 ? "main" : `style${index + 1}`);

function stylesOf({ styles }: ReadFighter): CombatStyle[] {
  const plain = { training: 0, assassination: false, daredevil: false };
  if (styles.length === 0) return [{ id: styleId(0), name: "", printed: null, ...plain }];
  return styles.map(({ name, value }, index) => ({
    id: styleId(index),
    name,
    printed: value,
    ...plain,
  }));
}

function locationsOf({ locations }: ReadFighter): HitLocation[] {
  if (locations.length === 0) return humanBody();
  const unhurt = { bonus: 0, sundered: 0, damage: 0, treated: false };
  return locations.map(({ name, part, upTo, armour, hitPoints }, index) => {
    const isOnlyOne = locations.filter((other) => other.part === part).length === 1;
    const id = isOnlyOne ? part : `${part}${index + 1}`;
    return { id, part, name, upTo, printed: hitPoints, natural: armour, ...unhurt };
  });
}

export function storedFighter(read: ReadFighter): StoredFighter {
  const printedAs = (skill: Skill): ReadFighter["skills"][number] | undefined =>
    read.skills.find(({ id }) => id === skill);
  const others = read.skills.filter((skill) => !skill.id || printedAs(skill.id) !== skill);
  return {
    characteristics: byKey(CHARACTERISTICS, (id) => read.characteristics[id] ?? null),
    printed: {
      skills: byKey(SKILLS, (skill) => printedAs(skill)?.value ?? null),
      initiative: read.initiative,
      damageModifier: read.damageModifier ?? "",
      luckPoints: read.luckPoints,
    },
    actionPoints: read.actionPoints ?? 0,
    otherSkills: others.map(({ name, value }, index) => ({ id: `skill${index + 1}`, name, value })),
    styles: stylesOf(read),
    locations: locationsOf(read),
    naturalArmour: read.naturalArmour ?? true,
    movement: read.movement,
    abilities: read.abilities.join(", "),
    notes: paragraphs(read.notes),
  };
}

/**
 * The hand of each weapon. The first weapons fill the hands, and the rest are stowed. A creature with no arms has them
 * all ready.
 */
function handsFor(read: ReadFighter): Hand[] {
  const hasArms = locationsOf(read).some(isArm);
  const free = new Set<Hand>(["right", "left"]);
  function handFor({ traits }: ReadWeapon): Hand {
    if (traits.includes("natural") || !hasArms) return "right";
    if (traits.includes("twoHanded")) {
      if (free.size < 2) return "stowed";
      free.clear();
      return "right";
    }
    const hand = traits.includes("shield") ? "left" : "right";
    return free.delete(hand) ? hand : "stowed";
  }
  return read.weapons.map(handFor);
}

export function storedWeapons(read: ReadFighter): StoredWeapon[] {
  const hands = handsFor(read);
  return read.weapons.map((weapon, index) => {
    const { name, damage, size, traits, range, load, blocks, reach, armourPoints, hitPoints } =
      weapon;
    const style = read.styles.findIndex((each) => each.name === weapon.style);
    const stored: StoredWeapon = {
      name,
      damage,
      size,
      traits,
      range,
      load,
      blocks,
      hand: hands[index] ?? "stowed",
    };
    if (reach) stored.reach = reach;
    if (armourPoints !== null) stored.armourPoints = armourPoints;
    if (hitPoints !== null) stored.hitPoints = hitPoints;
    if (style >= 0) stored.style = styleId(style);
    return stored;
  });
}
