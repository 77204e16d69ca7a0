/** Plays actions through the rules alone, with dice and answers given by name. */
import { replay, spendOnDeclaring, whyCannotDeclare } from "../../src/d100/rules/actions/replay";
import { SPENT } from "../../src/d100/rules/attack/spending";
import { FighterChanges } from "../../src/d100/rules/engine/fighter-changes";
import { testsIn, type GradedTest } from "../../src/d100/rules/engine/log";
import type { ChoiceOption } from "../../src/d100/rules/engine/pending";
import type { ActionRecord, World } from "../../src/d100/rules/engine/record";
import type { Resolution } from "../../src/d100/rules/engine/resolution";
import { armourAt, hitPoints } from "../../src/d100/rules/fighter/body";
import {
  newCondition,
  type Condition,
  type ConditionKind,
  type ConditionOf,
} from "../../src/d100/rules/fighter/condition";
import {
  CHARACTERISTICS,
  SKILLS,
  skillValue,
  type Fighter,
  type Skill,
} from "../../src/d100/rules/fighter/fighter";
import {
  PARTS,
  type Armour,
  type HitLocation,
  type Part,
} from "../../src/d100/rules/fighter/location";
import { allConditions, conditionsOf } from "../../src/d100/rules/fighter/state";
import { readCondition, writeCondition } from "../../src/d100/rules/fighter/stored-condition";
import { humanBody } from "../../src/d100/rules/fighter/templates";
import { FIST, type Weapon } from "../../src/d100/rules/fighter/weapon";

const each = <Key extends string, T>(keys: readonly Key[], value: T): Record<Key, T> =>
  Object.fromEntries(keys.map((key) => [key, value])) as Record<Key, T>;

const arm = (
  id: string,
  damage: string,
  size: Weapon["size"],
  traits: Weapon["traits"],
  more: Partial<Weapon> = {},
): Weapon => ({
  ...FIST,
  id,
  name: id,
  damage,
  size,
  traits,
  reach: "medium",
  armourPoints: 4,
  hitPoints: 8,
  style: "",
  ...more,
});

export const sword = arm("sword", "1d8", "medium", ["cutting", "impaling"]);
export const dagger = arm("dagger", "1d4+1", "small", ["cutting", "impaling"], { reach: "short" });
export const mace = arm("mace", "1d8", "medium", ["bludgeoning"], { reach: "short" });
export const spear = arm("spear", "1d8+1", "medium", ["impaling"], { reach: "long" });
export const pike = arm("pike", "1d10+1", "large", ["impaling", "twoHanded"], {
  reach: "veryLong",
});
export const club = arm("club", "2d6", "huge", ["bludgeoning", "twoHanded"], { reach: "long" });
export const net = arm("net", "1d4", "small", ["entangling"], { reach: "long" });
export const bow = arm("bow", "1d8", "large", ["ranged", "impaling", "twoHanded"], { load: 2 });
export const javelin = arm("javelin", "1d8+1", "huge", ["ranged", "thrown", "impaling"], {
  missileSize: "medium",
});
export const aspis = arm("aspis", "1d8", "huge", ["shield", "bludgeoning"], {
  reach: "short",
  hand: "left",
  armourPoints: 6,
  hitPoints: 15,
});

export const armour = (points: number): Armour => ({
  id: "mail",
  name: "mail",
  points,
  covers: [...PARTS],
  worn: true,
  lost: each(PARTS, 0),
});

export interface Build extends Partial<
  Omit<Fighter, "characteristics" | "conditions" | "printed">
> {
  printed?: Partial<Fighter["printed"]>;
  stats?: Partial<Fighter["characteristics"]>;
  /** Totals. */
  skills?: Partial<Record<Skill | "style", number>>;
  natural?: number;
  conditions?: (ConditionKind | (Partial<Condition> & { kind: ConditionKind }))[];
  assassin?: boolean;
  daredevil?: boolean;
}

/** The data of its kind starts from nothing, as in a stored condition. */
function conditionOfKind(
  id: string,
  given: Partial<Condition> & { kind: ConditionKind },
): Condition {
  const blank = writeCondition(newCondition(id, { kind: "prone" }));
  return { ...readCondition({ ...blank, kind: given.kind }), ...given } as Condition;
}

/** Every characteristic is 12 (no damage modifier, a chest of 7) and every skill but Acrobatics 60, with a sword. */
export function fighter(
  id: string,
  {
    stats,
    skills,
    printed,
    natural = 0,
    conditions = [],
    assassin,
    daredevil,
    ...rest
  }: Build = {},
): Fighter {
  const style = {
    id: "style",
    name: "",
    training: 0,
    printed: null,
    assassination: Boolean(assassin),
    daredevil: Boolean(daredevil),
  };
  const built: Fighter = structuredClone({
    id,
    name: { actor: id, publicName: id },
    otherSkills: [],
    printed: {
      skills: each(SKILLS, null),
      actionPoints: null,
      initiative: null,
      damageModifier: "",
      luckPoints: null,
      ...printed,
    },
    isPlayerCharacter: false,
    luckSpent: 0,
    naturalArmour: true,
    fatigue: 0,
    bledLevels: 0,
    restCounts: [],
    actionPointsLeft: 2,
    hasHadTurn: false,
    hasActed: false,
    weapons: [sword],
    armours: [],
    characteristics: { ...each(CHARACTERISTICS, 12), ...stats },
    training: each(SKILLS, 0),
    styles: [style],
    locations: humanBody().map((location) => ({ ...location, natural })),
    conditions: conditions.map((given, at) =>
      typeof given === "string"
        ? conditionOfKind(given, { kind: given })
        : conditionOfKind(given.id ?? `${id}${at}`, given),
    ),
    ...rest,
  });
  for (const skill of SKILLS) {
    const total = skills?.[skill] ?? (skill === "acrobatics" ? null : 60);
    if (total !== null) built.training[skill] = total - skillValue(built, skill);
  }
  built.styles[0]!.training = (skills?.style ?? 60) - skillValue(built, style);
  return built;
}

export interface Script extends Partial<
  Pick<ActionRecord, "action" | "actor" | "target" | "ref" | "grade">
> {
  /** By the roll's name. */
  dice?: Record<string, number | number[]>;
  /** The choices, in the order in which they are asked. */
  answers?: string[];
  adjustments?: Record<string, string>;
}

/** The attacker wins against an undefended foe: two picks with `attack: 1`. */
export const strike = (picks: string[], dice?: Script["dice"]): Script => ({
  answers: ["none", ...picks],
  dice,
});

/** The defender wins with a parry: two picks with `parry: 1`, or with `attack: 99`. */
export const riposte = (picks: string[], dice?: Script["dice"], weapon = "sword"): Script => ({
  answers: [`parry ${weapon}`, ...picks],
  dice: { attack: 90, parry: 48, ...dice },
});

/** A plain success against a failure, then 3 to the chest. Any other d100 fails, and any other die shows 1. */
const USUAL: Script["dice"] = { attack: 48, action: 48, blow: 3, "location blow": 10 };

export class Table {
  now = 0;
  turn = "first";
  /** Between any two fighters; null with no tokens. */
  metres: number | null = null;
  readonly #fighters = new Map<string, Fighter>();
  #plays = 0;

  constructor(a: Build = {}, b: Build = {}, ...others: Fighter[]) {
    for (const added of [fighter("a", a), fighter("b", b), ...others])
      this.#fighters.set(added.id, added);
  }

  get(id: string): Fighter {
    return this.#fighters.get(id)!;
  }

  get world(): World {
    const fighters = this.#fighters;
    const copy = (id: string): Fighter | null => structuredClone(fighters.get(id) ?? null);
    return {
      fighter: copy,
      bystanders: () => [...fighters.values()],
      distance: () => this.metres,
      seed: `${this.#plays}`,
      now: this.now,
      herculeanIsTenth: false,
    };
  }

  #declare({
    action = "attack",
    actor = "a",
    target = actor === "a" ? "b" : "a",
    ref,
    grade = "standard",
    adjustments = {},
  }: Script): ActionRecord {
    const answers = Object.entries(adjustments).map(([id, value]) => ({ id, value }));
    ref ??= action === "attack" ? (this.get(actor).weapons[0]?.id ?? FIST.id) : "";
    return { action, actor, target, ref, grade, turn: this.turn, tests: [], dice: [], answers };
  }

  restriction(script: Script = {}): string | undefined {
    return whyCannotDeclare(this.#declare(script), this.world);
  }

  /** Plays until a choice has no answer left, and changes nothing. An answer that is restricted throws. */
  preview(script: Script, record = this.#declare(script)): Resolution {
    const answers = [...(script.answers ?? [])];
    const dice = { ...USUAL, ...script.dice };
    for (;;) {
      const resolution = replay(record, this.world);
      const { pending } = resolution;
      if (!pending) return resolution;
      const { id } = pending;
      if (pending.kind === "test")
        record.tests.push({
          ...pending.rating,
          id,
          actor: pending.actor,
          roll: Number(dice[id] ?? 90),
        });
      else if (pending.kind === "dice") {
        const given = [dice[id.replace(/( -?\d+)+$/, "")] ?? []].flat();
        record.dice.push({ id, faces: pending.dice.map((_, at) => given[at] ?? 1) });
      } else {
        const value = answers.shift();
        if (!value) return resolution;
        const option = pending.options.find((offered) => offered.value === value);
        if (!option || option.restriction)
          throw new Error(`${value} is not allowed: ${option?.restriction}`);
        record.answers.push({ id, value });
      }
    }
  }

  /** Plays to the end, and applies. */
  play(script: Script, record?: ActionRecord): Resolution {
    const resolution = this.preview(script, record);
    if (resolution.pending) throw new Error(`${resolution.pending.id} has no answer`);
    return this.#keep(resolution);
  }

  /** Stores what a declaration uses up, and gives its record as it then waits. */
  declare(script: Script): ActionRecord {
    const { record, newCircumstances } = this.preview({ ...script, answers: [] });
    this.#keep(spendOnDeclaring(record, this.world)!);
    return { ...record, answers: [...record.answers, ...newCircumstances, SPENT] };
  }

  /** The options of the choice that comes after the script's answers. */
  options(script: Script): ChoiceOption[] {
    const { pending } = this.preview(script);
    if (pending?.kind !== "choice") throw new Error("nothing is asked");
    return pending.options;
  }

  tick(id: string, event: (changes: FighterChanges, fighter: Fighter) => void): void {
    const changes = new FighterChanges(this.world, this.turn);
    event(changes, changes.fighter(id));
    this.#keep(changes);
  }

  #keep<Kept extends FighterChanges>(changes: Kept): Kept {
    for (const [id, changed] of changes.fighters) this.#fighters.set(id, changed);
    this.#plays++;
    return changes;
  }

  /** What weighs on a fighter, besides being engaged. */
  kinds(id: string): ConditionKind[] {
    return allConditions(this.get(id)).flatMap(({ kind }) => (kind === "engaged" ? [] : kind));
  }

  condition<Kind extends ConditionKind>(id: string, kind: Kind): ConditionOf<Kind> | undefined {
    return conditionsOf(this.get(id), kind)[0];
  }

  /** The follow-up that a condition offers to its bearer. */
  about(actor: string, kind: ConditionKind, action: string): Script {
    const { id: ref, other } = this.condition(actor, kind)!;
    return { action, actor, ref, target: kind === "impaled" ? actor : other };
  }

  place(id: string, part: Part): HitLocation {
    return this.get(id).locations.find((location) => location.part === part)!;
  }

  hitPoints(id: string, part: Part = "chest"): number {
    return hitPoints(this.get(id), this.place(id, part));
  }

  armour(id: string, part: Part = "chest"): { worn: number; natural: number } {
    return armourAt(this.get(id), this.place(id, part));
  }
}

export const testsOf = ({ entries }: Resolution): Record<string, GradedTest> =>
  Object.fromEntries(testsIn(entries).map((test) => [test.id, test]));

export const loggedIn = ({ entries }: Resolution, key: string): object | undefined =>
  entries.flatMap((line) =>
    "phrase" in line && line.phrase.key === `BM.D100.Line.${key}` ? [line.phrase.data] : [],
  )[0];

/** The marks of the log's lines, which for a condition gained is its kind. */
export const loggedKinds = ({ entries }: Resolution): string[] =>
  entries.flatMap((line) => ("mark" in line && line.mark) || []);
