/** Plays actions through the rules alone, with dice and answers given by name. */
import { barToDeclare, replay } from "../../src/d100/rules/actions";
import {
  armourAt,
  hitPoints,
  humanBody,
  PARTS,
  type Armour,
  type Location,
  type Part,
} from "../../src/d100/rules/body";
import { Cast } from "../../src/d100/rules/cast";
import {
  effectsOn,
  newCondition,
  type Condition,
  type Kind,
} from "../../src/d100/rules/conditions";
import {
  CHARACTERISTICS,
  SKILLS,
  skillValue,
  type Fighter,
  type Skill,
} from "../../src/d100/rules/fighter";
import type { Graded, Option, Play, World } from "../../src/d100/rules/play";
import type { Run } from "../../src/d100/rules/run";
import { FIST, type Weapon } from "../../src/d100/rules/weapons";

const each = <Key extends string>(keys: readonly Key[], value: number): Record<Key, number> =>
  Object.fromEntries(keys.map((key) => [key, value])) as Record<Key, number>;

const arm = (
  id: string,
  damage: string,
  size: Weapon["size"],
  traits: Weapon["traits"],
  more: Partial<Weapon> = {},
): Weapon => ({
  ...FIST,
  ...{
    id,
    name: id,
    damage,
    size,
    traits,
    reach: "medium",
    armourPoints: 4,
    hitPoints: 8,
    ...more,
  },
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
  ...{ reach: "short", hand: "left", armourPoints: 6, hitPoints: 15 },
});

export const armour = (points: number): Armour => ({
  id: "mail",
  points,
  covers: [...PARTS],
  worn: true,
  lost: each(PARTS, 0),
});

export interface Build extends Partial<Omit<Fighter, "characteristics" | "conditions">> {
  stats?: Partial<Fighter["characteristics"]>;
  /** Totals. */
  skills?: Partial<Record<Skill | "style", number>>;
  natural?: number;
  conditions?: (Kind | (Partial<Condition> & { kind: Kind }))[];
  assassin?: boolean;
  daredevil?: boolean;
}

/** Every characteristic is 12 (no damage modifier, a chest of 7) and every skill but Acrobatics 60, with a sword. */
export function fighter(
  id: string,
  { stats, skills, natural = 0, conditions = [], assassin, daredevil, ...rest }: Build = {},
): Fighter {
  const style = {
    id: "style",
    name: "",
    training: 0,
    assassination: Boolean(assassin),
    daredevil: Boolean(daredevil),
  };
  const built: Fighter = structuredClone({
    ...{
      id,
      name: id,
      actionPoints: 0,
      fatigue: 0,
      pointsLeft: 2,
      alert: false,
      weapons: [sword],
      armours: [],
    },
    characteristics: { ...each(CHARACTERISTICS, 12), ...stats },
    training: each(SKILLS, 0),
    styles: [style],
    locations: humanBody().map((location) => ({ ...location, natural })),
    conditions: conditions.map((given, at) =>
      typeof given === "string"
        ? newCondition(given, given)
        : newCondition(given.id ?? `${id}${at}`, given.kind, given),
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
  Pick<Play, "action" | "actor" | "target" | "ref" | "grade">
> {
  /** By the roll's name. */
  dice?: Record<string, number | number[]>;
  /** The choices, in the order in which they are asked. */
  answers?: string[];
  tweaks?: Record<string, string>;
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
      seed: `${this.#plays}`,
      now: this.now,
      tenth: false,
    };
  }

  #declare({
    action = "attack",
    actor = "a",
    target = actor === "a" ? "b" : "a",
    ref,
    grade = "standard",
    tweaks = {},
  }: Script): Play {
    const answers = Object.entries(tweaks).map(([id, value]) => ({ id, value }));
    ref ??= action === "attack" ? (this.get(actor).weapons[0]?.id ?? FIST.id) : "";
    return { action, actor, target, ref, grade, turn: this.turn, tests: [], dice: [], answers };
  }

  bar(script: Script = {}): string | undefined {
    return barToDeclare(this.#declare(script), this.world);
  }

  /** Plays until a choice has no answer left, and changes nothing. An answer that is barred throws. */
  preview(script: Script): Run {
    const play = this.#declare(script);
    const answers = [...(script.answers ?? [])];
    const dice = { ...USUAL, ...script.dice };
    for (;;) {
      const run = replay(play, this.world);
      const { need } = run;
      if (!need) return run;
      const { id } = need;
      if (need.kind === "test")
        play.tests.push({ ...need.rating, id, actor: need.actor, roll: Number(dice[id] ?? 90) });
      else if (need.kind === "dice") {
        const given = [dice[id.replace(/( -?\d+)+$/, "")] ?? []].flat();
        play.dice.push({ id, faces: need.dice.map((_, at) => given[at] ?? 1) });
      } else {
        const value = answers.shift();
        if (!value) return run;
        const option = need.options.find((offered) => offered.value === value);
        if (!option || option.bar) throw new Error(`${value} is not allowed: ${option?.bar}`);
        play.answers.push({ id, value });
      }
    }
  }

  /** Plays to the end, and applies. */
  play(script: Script): Run {
    const run = this.preview(script);
    if (run.need) throw new Error(`${run.need.id} has no answer`);
    return this.#keep(run);
  }

  /** The options of the choice that comes after the script's answers. */
  options(script: Script): Option[] {
    const { need } = this.preview(script);
    if (need?.kind !== "choice") throw new Error("nothing is asked");
    return need.options;
  }

  tick(id: string, event: (cast: Cast, fighter: Fighter) => void): void {
    const cast = new Cast(this.world, this.turn);
    event(cast, cast.fighter(id));
    this.#keep(cast);
  }

  #keep<Kept extends Cast>(cast: Kept): Kept {
    for (const [id, changed] of cast.fighters) this.#fighters.set(id, changed);
    this.#plays++;
    return cast;
  }

  /** What weighs on a fighter, besides being engaged. */
  kinds(id: string): Kind[] {
    return effectsOn(this.get(id)).flatMap(({ kind }) => (kind === "engaged" ? [] : kind));
  }

  condition(id: string, kind: Kind): Condition | undefined {
    return this.get(id).conditions.find((condition) => condition.kind === kind);
  }

  /** The follow-up that a condition offers to its bearer. */
  about(actor: string, kind: Kind, action: string): Script {
    const { id: ref, other } = this.condition(actor, kind)!;
    return { action, actor, ref, target: kind === "impaled" ? actor : other };
  }

  place(id: string, part: Part): Location {
    return this.get(id).locations.find((location) => location.part === part)!;
  }

  hitPoints(id: string, part: Part = "chest"): number {
    return hitPoints(this.get(id), this.place(id, part));
  }

  armour(id: string, part: Part = "chest"): { worn: number; natural: number } {
    return armourAt(this.get(id), this.place(id, part));
  }
}

export const testsOf = ({ lines }: Run): Record<string, Graded> =>
  Object.fromEntries(lines.flatMap((line) => ("test" in line ? [[line.test.id, line.test]] : [])));

export const saidIn = ({ lines }: Run, key: string): object | undefined =>
  lines.flatMap((line) =>
    "phrase" in line && line.phrase.key === `BM.D100.Line.${key}` ? [line.phrase.data] : [],
  )[0];
