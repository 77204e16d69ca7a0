/* Something that lasts on a fighter, as data. */
import type { ActorName } from "../../../platform/core/names";
import type { Impalement } from "../arithmetic/damage";
import type { RollResult } from "../arithmetic/rolls";

/** The conditions that a fighter has once at most, and that can be toggled on a token. */
export const TOGGLED_KINDS = [
  "prone",
  "blinded",
  "bleeding",
  "surprised",
  "surrendered",
  "unconscious",
  "dead",
] as const;
export type ToggledKind = (typeof TOGGLED_KINDS)[number];

/** A tie between two fighters is one condition on each, with the same id. */
const TIE_KINDS = [
  "engaged",
  "close",
  "entangled",
  "entangling",
  "gripped",
  "gripping",
  "pinned",
  "pinning",
  "impaled",
  "lodged",
] as const;

/** The conditions that follow from other data, and are never stored. */
const DERIVED_KINDS = ["incapacitated", "fatigued", "broken", "sundered"] as const;

export const CONDITION_KINDS = [
  ...TOGGLED_KINDS,
  ...TIE_KINDS,
  "dropped",
  "taken",
  "reloading",
  "flurry",
  "pushed",
  "silenced",
  "bandaged",
  "braced",
  "noAttack",
  "stunned",
  "useless",
  "dying",
  ...DERIVED_KINDS,
] as const;
export type ConditionKind = (typeof CONDITION_KINDS)[number];

/** The ties that need both fighters on their feet and within reach. */
export const CONTACT: readonly ConditionKind[] = [
  "engaged",
  "close",
  "gripped",
  "gripping",
  "pinned",
  "pinning",
];

/** The ends of ties that lapse with their other end. An impalement does not: the weapon stays in the wound, whoever owns it. */
export const NEEDING_OTHER_END: readonly ConditionKind[] = TIE_KINDS.filter(
  (kind) => kind !== "impaled",
);

/** The fields that every condition has. A text field is empty where it does not apply. */
export interface ConditionBase {
  id: string;
  /** The other fighter concerned. */
  other: string;
  /** The name in the condition's text: the other fighter's public name, or a weapon's. */
  name: string;
  /** Ids of the bearer's own location and weapon. */
  location: string;
  weapon: string;
  /** How many of the bearer's turns the condition still lasts; 0 if turns do not end it. */
  turns: number;
  /** The turn in which the condition began, which does not count towards `turns`. */
  since: string;
  /** The world time at which the condition runs out. Each round brings it five seconds nearer. */
  until: number | null;
}

/** The kinds that have data of their own. */
type KindWithData =
  | { kind: "pushed"; metres: number }
  | { kind: "dropped"; actionsLeft: number }
  | { kind: "reloading"; actionsLeft: number }
  | { kind: "flurry"; attacksLeft: number }
  | { kind: "surprised"; attacksSuffered: number }
  | { kind: "fatigued"; fatigue: number }
  // Pulling the weapon out rolls `damage`, halved unless it is barbed.
  | { kind: "impaled"; penalty: Impalement; damage: string; barbed: boolean }
  // A later trip is opposed to the roll that entangled.
  | { kind: "entangling"; origin: RollResult | null };

export type PlainKind = Exclude<ConditionKind, KindWithData["kind"]>;

type KindAndData = KindWithData | { kind: PlainKind };

export type Condition = ConditionBase & KindAndData;
export type ConditionOf<Kind extends ConditionKind> = Condition & { kind: Kind };

/** What it takes to make a condition. */
export type ConditionDetails = Partial<Omit<ConditionBase, "id">> & KindAndData;

export const newCondition = (id: string, details: ConditionDetails): Condition => ({
  id,
  other: "",
  name: "",
  location: "",
  weapon: "",
  turns: 0,
  since: "",
  until: null,
  ...details,
});

/** The kinds whose `name` is that of the `other` fighter. */
const NAMING_OTHER: readonly ConditionKind[] = [
  "engaged",
  "close",
  "entangling",
  "gripped",
  "gripping",
  "pinning",
  "lodged",
  "flurry",
];

/** The details of a condition that names another fighter. */
export const naming = ({
  actor,
  publicName,
}: ActorName): Pick<ConditionBase, "other" | "name"> => ({
  other: actor,
  name: publicName,
});

export const nameInCondition = ({ kind, other, name }: Condition): ActorName | string =>
  NAMING_OTHER.includes(kind) ? { actor: other, publicName: name } : name;
