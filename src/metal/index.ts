import { iconPath } from "../platform/core/system";
import { combineFeatures } from "../platform/feature";
import { text, whole } from "../platform/models/fields";
import type { Ruleset } from "../platform/ruleset";
import { combineClocks } from "../platform/time/clock";
import type { SceneTool } from "../platform/ui/scene-controls";
import { actors } from "./actors";
import { api } from "./api";
import { attacks } from "./attacks";
import { belongings } from "./belongings";
import { chronicle } from "./chronicle";
import { closing } from "./chronicle/closing";
import { conditions } from "./conditions";
import { conditionClock } from "./conditions/expiry";
import { conditionStatuses } from "./conditions/statuses";
import { conflict } from "./conflict";
import { metalCombat } from "./conflict/combat-rules";
import { metalEncounters } from "./conflict/encounter-rules";
import { debates } from "./debates";
import { creation } from "./creation";
import { demoSteps } from "./demo-steps";
import { exal } from "./exal";
import { experience } from "./experience";
import { forecast } from "./forecast";
import { openForecast } from "./forecast/controls";
import { godWeapons } from "./god-weapons";
import { powers } from "./god-weapons/powers";
import { weaponTravel } from "./god-weapons/travel";
import { figurantImport } from "./import";
import { quickFigurant } from "./import/controls";
import { links } from "./links";
import { legacyGifts, legacyWeapons } from "./migrations";
import { metalMigrations } from "./migrations/steps";
import { ordeals } from "./ordeals";
import { openOrdeal } from "./ordeals/form";
import { partyTools } from "./party";
import { openScreen } from "./party/gm-screen";
import { openParty } from "./party/panel";
import { rolls } from "./rolls";
import { ExalRoll, TestRoll } from "./rolls/dice";
import { sceneAspects } from "./scene-aspects/index";
import { tableRules } from "./table-rules/index";
import { succession } from "./succession";
import { stunts } from "./stunts";
import { time } from "./time";
import { weapons } from "./weapons";
import { woundClock, wounds } from "./wounds";

/** The buttons at the foot of the tracker, again in the scene controls. */
const gmTools: SceneTool[] = [
  { control: openParty.name, title: "BM.Menu.party.name", icon: "fa-solid fa-users" },
  { control: openOrdeal.name, title: "BM.Ordeal.title", icon: "fa-solid fa-dice" },
  {
    control: quickFigurant.name,
    title: "BM.Tool.figurant",
    icon: "fa-solid fa-user-plus",
    inActorList: true,
  },
  { control: openForecast.name, title: "BM.Forecast.title", icon: "fa-solid fa-chart-simple" },
  { control: openScreen.name, title: "BM.Menu.screen.name", icon: "fa-solid fa-book-open" },
];

export const metal: Ruleset = {
  id: "metal",
  ...combineFeatures([
    actors,
    rolls,
    attacks,
    ordeals,
    links,
    weapons,
    stunts,
    conflict,
    conditions,
    debates,
    wounds,
    exal,
    godWeapons,
    succession,
    time,
    belongings,
    powers,
    weaponTravel,
    experience,
    creation,
    forecast,
    figurantImport,
    partyTools,
    chronicle,
    sceneAspects,
    tableRules,
    legacyWeapons,
    legacyGifts,
  ]),
  retiredItems: Object.keys(legacyWeapons.items ?? {}),
  rolls: [TestRoll, ExalRoll],
  statuses: [
    { id: "unconscious", img: iconPath("knocked-out-stars") },
    { id: "dying", img: iconPath("bleeding-heart") },
    { id: "dead", img: iconPath("death-skull") },
    { id: "exhausted", img: iconPath("tired-eye"), hud: false },
    { id: "defeated", img: iconPath("flying-flag") },
    { id: "conceded", img: iconPath("shaking-hands") },
    { id: "fled", img: iconPath("run") },
    { id: "monster", img: iconPath("monster-grasp") },
    ...conditionStatuses,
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
  gmTools,
  clock: combineClocks([woundClock, conditionClock]),
  closing,
  demoSteps,
  combatantFields: {
    skill: text(),
    otherSkill: text(),
    initiativeBonus: text(),
    powerInitiative: whole(0, -9999),
  },
  combat: metalCombat,
  encounters: metalEncounters,
  migrations: metalMigrations,
  api,
  checks: async () => (await import("./self-check")).checks,
};
