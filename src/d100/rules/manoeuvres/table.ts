/* What each manoeuvre is, and what it takes. */
import { MANOEUVRE_IDS, type ManoeuvreId } from "../attack/picks";

/** The rows of the picker, from the least demanding requirements to the most. */
export const MANOEUVRE_GROUPS = ["free", "critical", "fumble", "weapon", "unarmed"] as const;

export type ManoeuvreSide = "offensive" | "defensive" | "both";

/** What a manoeuvre can require. `BM.Error.d100.needs.<name>` says why it is not met. */
export type Requirement =
  // Of the exchange
  | "critical"
  | "fumble"
  | "paired"
  | "blow"
  | "parry"
  | "parried"
  | "melee"
  | "contact"
  | "aimed"
  | "ambush"
  // Of the weapons
  | "cutting"
  | "bludgeoning"
  | "impaling"
  | "entangling"
  | "ranged"
  | "unarmed"
  | "bashing"
  | "twoHanded"
  | "assassin"
  | "breakable"
  | "armed"
  | "freeHand"
  | "hand"
  // Of the fighters
  | "strength"
  | "size"
  | "standing"
  | "down"
  | "held"
  | "legs"
  | "mobile"
  | "near"
  | "far"
  | "bystander"
  // How far each manoeuvre that stacks can go
  | "layers"
  | "dice"
  | "load"
  | "points";

export type TargetKind = "foeWeapon" | "bystander" | "armourLayer" | "location";

export interface Manoeuvre {
  id: ManoeuvreId;
  side: ManoeuvreSide;
  group: (typeof MANOEUVRE_GROUPS)[number];
  stackable: boolean;
  /** Whether the manoeuvre's victim gets an opposed roll, which Force Failure can take away. */
  resisted: boolean;
  /** The manoeuvre's requirements, in the order in which they are checked. */
  needs: Requirement[];
}

interface ManoeuvreRow extends Pick<Manoeuvre, "side" | "group" | "needs"> {
  stackable?: true;
  resisted?: true;
  /** What the manoeuvre must name when it is picked. */
  target?: TargetKind;
}

export const MANOEUVRES: Record<ManoeuvreId, ManoeuvreRow> = {
  pressAdvantage: { side: "offensive", group: "free", needs: [] },
  damageWeapon: { side: "both", group: "free", needs: ["parry", "contact", "breakable"] },
  trip: { side: "both", group: "free", resisted: true, needs: ["contact", "standing"] },
  closeRange: { side: "both", group: "free", needs: ["melee", "far", "mobile"] },
  compelSurrender: { side: "both", group: "free", resisted: true, needs: [] },
  disarm: {
    side: "both",
    group: "free",
    resisted: true,
    target: "foeWeapon",
    needs: ["contact", "armed", "strength"],
  },
  standFast: { side: "defensive", group: "free", needs: [] },
  openRange: { side: "defensive", group: "free", needs: ["melee", "near", "mobile"] },
  overextend: { side: "defensive", group: "free", stackable: true, needs: [] },
  withdraw: { side: "defensive", group: "free", needs: ["melee", "mobile"] },
  arise: { side: "defensive", group: "free", needs: ["down", "legs"] },

  bypassArmour: {
    side: "offensive",
    group: "critical",
    stackable: true,
    target: "armourLayer",
    needs: ["critical", "blow", "layers"],
  },
  maximiseDamage: {
    side: "offensive",
    group: "critical",
    stackable: true,
    needs: ["critical", "dice"],
  },
  circumventParry: { side: "offensive", group: "critical", needs: ["critical", "parried", "blow"] },
  pinWeapon: {
    side: "both",
    group: "critical",
    target: "foeWeapon",
    needs: ["critical", "melee", "armed"],
  },
  enhanceParry: { side: "defensive", group: "critical", needs: ["critical", "parried"] },
  slipFree: { side: "defensive", group: "critical", needs: ["critical", "held"] },
  blind: { side: "defensive", group: "critical", resisted: true, needs: ["critical"] },

  forceFailure: { side: "both", group: "fumble", needs: ["fumble", "paired"] },
  selectTarget: {
    side: "defensive",
    group: "fumble",
    target: "bystander",
    needs: ["fumble", "bystander"],
  },
  accidentalInjury: { side: "defensive", group: "fumble", needs: ["fumble"] },

  stunLocation: {
    side: "offensive",
    group: "weapon",
    resisted: true,
    needs: ["bludgeoning", "blow"],
  },
  bleed: { side: "offensive", group: "weapon", resisted: true, needs: ["cutting", "blow"] },
  impale: { side: "offensive", group: "weapon", needs: ["impaling", "blow"] },
  bash: { side: "offensive", group: "weapon", needs: ["bashing", "size", "blow"] },
  sunder: { side: "offensive", group: "weapon", needs: ["twoHanded", "blow"] },
  chooseLocation: {
    side: "offensive",
    group: "weapon",
    target: "location",
    needs: ["aimed", "blow"],
  },
  rapidReload: { side: "offensive", group: "weapon", stackable: true, needs: ["ranged", "load"] },
  killSilently: { side: "offensive", group: "weapon", needs: ["assassin", "ambush", "blow"] },
  entangle: { side: "both", group: "weapon", needs: ["entangling", "contact"] },

  flurry: { side: "offensive", group: "unarmed", stackable: true, needs: ["unarmed", "points"] },
  grip: { side: "offensive", group: "unarmed", needs: ["unarmed", "freeHand", "blow"] },
  takeWeapon: {
    side: "both",
    group: "unarmed",
    resisted: true,
    target: "foeWeapon",
    needs: ["unarmed", "hand", "melee", "armed", "strength"],
  },
};

/** The list that the public API offers. */
export const manoeuvres: readonly Manoeuvre[] = MANOEUVRE_IDS.map((id) => {
  const { side, group, stackable = false, resisted = false, needs } = MANOEUVRES[id];
  return { id, side, group, stackable, resisted, needs };
});
