import type { TokenBars } from "../platform/actors/bars";
import type { Clock } from "../platform/actors/clock";
import { onTakingLead } from "../platform/commands/leader";
import { iconPath } from "../platform/core/system";
import { configOf, registerSheet } from "../platform/foundry/adapter";
import { rulesetSetting } from "../platform/foundry/settings";
import { text, whole } from "../platform/models/fields";
import { modelIn } from "../platform/models/lookup";
import type { Ruleset } from "../platform/ruleset";
import { registerWindowMenu } from "../platform/ui/menus";
import { api } from "./api";
import { AttackCard } from "./cards/attack-card";
import { BandCard } from "./cards/band-card";
import { CareCard } from "./cards/care-card";
import { CooperationCard } from "./cards/cooperation-card";
import { FluidCard } from "./cards/fluid-card";
import { OpposedCard } from "./cards/opposed-card";
import { PreparationCard } from "./cards/preparation-card";
import { TestCard } from "./cards/test-card";
import { TimeCard } from "./cards/time-card";
import { VoiceCard } from "./cards/voice-card";
import { metalCombat } from "./combat/combat-rules";
import { landOrphanWounds } from "./combat/orphan-wounds";
import { registerAwakening } from "./commands/awakening";
import { registerWeaponFollowers } from "./commands/weapon-followers";
import { gmTools, showCounterLines, showGmScreen, showPartyPanel } from "./dialogs/gm-controls";
import { watchExal } from "./dialogs/exal-watch";
import { readLink } from "./dialogs/test-link";
import { registerDiceSoNice } from "./dice/dice-so-nice";
import { ExalRoll, TestRoll } from "./dice/rolls";
import { metalMigrations } from "./migrations";
import { BelongingModel, ChestModel } from "./models/belongings";
import { CharacterModel } from "./models/character";
import { DormantWeaponModel } from "./models/dormant-weapon";
import { FigurantModel } from "./models/figurant";
import { GodWeaponModel } from "./models/god-weapon";
import { ArmourModel, AspectModel, WeaponModel } from "./models/items";
import { PowerModel } from "./models/power";
import { CharacterSheet, FigurantSheet } from "./sheets/actor-sheets";
import { ChestSheet } from "./sheets/chest-sheet";
import { GodWeaponSheet, registerGodWeaponDrops } from "./sheets/god-weapon-sheet";
import { MetalItemSheet, PowerSheet } from "./sheets/item-sheet";

/** Wounds count hours. */
const clock: Clock = {
  isTimed: (actor) => Boolean(modelIn(actor, CharacterModel)?.wounds.length),
  playWhatIsDue: async () => (await import("./commands/care")).checkClock({}),
};

const bars: TokenBars = {
  effortBar: async (typed) => (await import("./commands/bars")).typeEffort(typed),
  effort: async (typed) => (await import("./commands/bars")).typeEffort(typed),
  boxesLeft: async (typed) =>
    (await import("./commands/bars")).typeBoxes({ ...typed, counts: "left" }),
  ticked: async (typed) =>
    (await import("./commands/bars")).typeBoxes({ ...typed, counts: "ticked" }),
};

function register(): void {
  registerSheet(Actor, CharacterSheet, ["character"]);
  registerSheet(Actor, FigurantSheet, ["figurant"]);
  registerSheet(Actor, ChestSheet, ["chest"]);
  registerSheet(Actor, GodWeaponSheet, ["godWeapon"]);
  registerSheet(Item, MetalItemSheet, ["weapon", "armour", "aspect", "belonging", "godWeapon"]);
  registerSheet(Item, PowerSheet, ["power"]);
  registerGodWeaponDrops();
  registerAwakening();
  registerWeaponFollowers();
  const actors = configOf("Actor");
  actors.trackableAttributes = {
    ...actors.trackableAttributes,
    character: { bar: ["effortBar"], value: ["effort"] },
    figurant: { bar: ["boxesLeft"], value: ["ticked"] },
  };
  if (rulesetSetting.get() !== "metal") return;

  registerWindowMenu("party", showPartyPanel);
  registerWindowMenu("screen", showGmScreen);
  registerWindowMenu("lines", showCounterLines);
  registerDiceSoNice();
  watchExal();
  onTakingLead(landOrphanWounds);
}

export const metal: Ruleset = {
  id: "metal",
  actors: {
    character: CharacterModel,
    figurant: FigurantModel,
    godWeapon: GodWeaponModel,
    chest: ChestModel,
  },
  items: {
    weapon: WeaponModel,
    armour: ArmourModel,
    aspect: AspectModel,
    belonging: BelongingModel,
    power: PowerModel,
    godWeapon: DormantWeaponModel,
  },
  retiredItems: ["godWeapon"],
  cards: {
    test: TestCard,
    attack: AttackCard,
    band: BandCard,
    opposed: OpposedCard,
    cooperation: CooperationCard,
    preparation: PreparationCard,
    fluid: FluidCard,
    care: CareCard,
    voice: VoiceCard,
    time: TimeCard,
  },
  rolls: [TestRoll, ExalRoll],
  statuses: [
    { id: "unconscious", img: iconPath("knocked-out-stars") },
    { id: "dying", img: iconPath("bleeding-heart") },
    { id: "dead", img: iconPath("death-skull") },
    { id: "exhausted", img: iconPath("tired-eye"), hud: false },
    { id: "defeated", img: iconPath("flying-flag") },
    { id: "fled", img: iconPath("run") },
    { id: "monster", img: iconPath("monster-grasp") },
  ],
  defaultImages: {
    character: iconPath("barbarian"),
    figurant: iconPath("guards"),
    chest: iconPath("chest"),
    belonging: iconPath("swap-bag"),
    weapon: iconPath("broadsword"),
    armour: iconPath("breastplate"),
    aspect: iconPath("scroll-unfurled"),
    power: iconPath("magic-swirl"),
    godWeapon: iconPath("rune-sword"),
  },
  loadCommands: () => import("./commands-index"),
  bars,
  gmTools,
  clock,
  combatantFields: {
    skill: text(),
    otherSkill: text(),
    initiativeBonus: text(),
    powerInitiative: whole(0, -9999),
  },
  combat: metalCombat,
  migrations: metalMigrations,
  api,
  register,
  readLink,
  checks: async () => (await import("./self-check")).checks,
};
