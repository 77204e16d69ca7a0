import { defaultImages } from "../platform/actors/documents";
import { noteChanged } from "../platform/cards/message";
import { isLeader, onTakingLead } from "../platform/commands/leader";
import { iconPath } from "../platform/core/system";
import { configOf, registerSheet } from "../platform/foundry/adapter";
import { registerMenu, rulesetSetting } from "../platform/foundry/settings";
import { text } from "../platform/models/fields";
import { actorsInPlay, modelsIn } from "../platform/models/lookup";
import type { Ruleset } from "../platform/ruleset";
import { redraw } from "../platform/ui/redraw";
import { api } from "./api";
import { AttackCard } from "./cards/attack-card";
import { CareCard } from "./cards/care-card";
import { checkClock, landOrphanWounds } from "./cards/care-commands";
import { CooperationCard } from "./cards/cooperation-card";
import { FluidCard } from "./cards/fluid-card";
import { PreparationCard } from "./cards/preparation-card";
import { TestCard } from "./cards/test-card";
import { metalCombat } from "./combat/combat-rules";
import { registerDiceSoNice } from "./dice/dice-so-nice";
import { ExalRoll, TestRoll } from "./dice/rolls";
import { CharacterModel } from "./models/character";
import { FigurantModel } from "./models/figurant";
import { ArmourModel, AspectModel, GodWeaponModel, WeaponModel } from "./models/items";
import { checks } from "./self-check";
import { CharacterSheet, FigurantSheet } from "./sheets/actor-sheets";
import { WorldLines } from "./sheets/counter-lines";
import { GmScreen } from "./sheets/gm-screen";
import { GodWeaponSheet, MetalItemSheet } from "./sheets/item-sheet";
import { PartyPanel } from "./sheets/party-panel";
import { readLink } from "./sheets/test-link";

/** Wounds count hours: their sheets and cards follow the clock, and the leading tab plays out what is due. */
function followClock(): void {
  for (const { parent, wounds } of modelsIn(actorsInPlay(), CharacterModel)) {
    if (!wounds.length) continue;
    parent.render();
    noteChanged(parent);
  }
  redraw();
  if (isLeader()) void checkClock({});
}

function register(): void {
  registerSheet(Actor, CharacterSheet, ["character"]);
  registerSheet(Actor, FigurantSheet, ["figurant"]);
  registerSheet(Item, MetalItemSheet, ["weapon", "armour", "aspect"]);
  registerSheet(Item, GodWeaponSheet, ["godWeapon"]);
  Object.assign(defaultImages, {
    character: iconPath("barbarian"),
    figurant: iconPath("guards"),
    weapon: iconPath("broadsword"),
    armour: iconPath("breastplate"),
    aspect: iconPath("scroll-unfurled"),
    godWeapon: iconPath("rune-sword"),
  });
  const actors = configOf("Actor");
  actors.trackableAttributes = {
    ...actors.trackableAttributes,
    character: { bar: ["effortBar"], value: ["effort"] },
    figurant: { bar: ["boxesLeft"], value: ["ticked"] },
  };
  if (rulesetSetting.get() !== "metal") return;

  registerMenu("party", PartyPanel);
  registerMenu("screen", GmScreen);
  registerMenu("lines", WorldLines);
  registerDiceSoNice();
  Hooks.on("updateWorldTime", followClock);
  onTakingLead(landOrphanWounds);
  onTakingLead(() => checkClock({}));
}

export const metal: Ruleset = {
  id: "metal",
  actors: { character: CharacterModel, figurant: FigurantModel },
  items: {
    weapon: WeaponModel,
    armour: ArmourModel,
    aspect: AspectModel,
    godWeapon: GodWeaponModel,
  },
  cards: {
    test: TestCard,
    attack: AttackCard,
    cooperation: CooperationCard,
    preparation: PreparationCard,
    fluid: FluidCard,
    care: CareCard,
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
  combatantFields: { skill: text(), edge: text() },
  combat: metalCombat,
  api,
  register,
  readLink,
  checks,
};
