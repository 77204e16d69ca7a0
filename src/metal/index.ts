import { defaultImages } from "../platform/actors/documents";
import { configOf, registerSheet } from "../platform/adapter";
import { noteChanged } from "../platform/cards/message";
import { isLeader, onTakingLead } from "../platform/commands/leader";
import { actorsInPlay, modelsIn } from "../platform/models/lookup";
import { redraw } from "../platform/redraw";
import type { Ruleset } from "../platform/ruleset";
import { registerMenu, rulesetSetting } from "../platform/settings";
import { tile } from "../platform/system";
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
import { GmScreen } from "./sheets/gm-screen";
import { WorldLines } from "./sheets/counter-lines";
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
    character: tile("barbarian"),
    figurant: tile("guards"),
    weapon: tile("broadsword"),
    armour: tile("breastplate"),
    aspect: tile("scroll-unfurled"),
    godWeapon: tile("rune-sword"),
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
  items: { weapon: WeaponModel, armour: ArmourModel, aspect: AspectModel, godWeapon: GodWeaponModel },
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
    { id: "unconscious", img: tile("knocked-out-stars") },
    { id: "dying", img: tile("bleeding-heart") },
    { id: "dead", img: tile("death-skull") },
    { id: "exhausted", img: tile("tired-eye"), hud: false },
    { id: "defeated", img: tile("flying-flag") },
    { id: "fled", img: tile("run") },
    { id: "monster", img: tile("monster-grasp") },
  ],
  combat: metalCombat,
  api,
  register,
  readLink,
  checks,
};
