import { defaultImages } from "../platform/actors/documents";
import { isLeader } from "../platform/commands/leader";
import { iconPath } from "../platform/core/system";
import { hooks, registerSheet, updateSource } from "../platform/foundry/adapter";
import { rulesetSetting } from "../platform/foundry/settings";
import { actorsInPlay, modelIn, modelsIn } from "../platform/models/lookup";
import type { Ruleset } from "../platform/ruleset";
import { isCommandWrite } from "../platform/transactions/plan";
import { redraw } from "../platform/ui/redraw";
import { api } from "./api";
import { passTime } from "./cards/commands";
import { PlayCard } from "./cards/play-card";
import { combatRules } from "./combat/combat-rules";
import { FighterModel } from "./models/fighter";
import { ArmourModel, WeaponModel } from "./models/items";
import { statuses } from "./models/statuses";
import { freeHandFor, isInHand } from "./rules/weapons";
import { checks } from "./self-check";
import { readLink } from "./sheets/declare";
import "./sheets/picker";
import { FighterSheet, GearSheet } from "./sheets/sheets";

/** Some conditions count the world's time: their sheets follow it, and the leading tab ends those that run out. */
function followClock(): void {
  const timed = modelsIn(actorsInPlay(), FighterModel).filter(({ conditions }) =>
    conditions.some(({ until }) => until !== null),
  );
  if (!timed.length) return;
  for (const { parent } of timed) parent.render();
  redraw();
  if (isLeader()) void passTime({ actors: timed.map(({ parent }) => parent.uuid) });
}

/** A weapon dropped on a sheet takes a free hand, or is put away. */
function placeWeapon(item: Item, _data: object, options: object): void {
  const fighter = modelIn(item.parent, FighterModel)?.asFighter();
  const stored = modelIn(item, WeaponModel)?._source;
  if (!fighter || !stored || isCommandWrite(options)) return;
  const weapon = { ...stored, id: "", name: "" };
  if (isInHand(weapon)) updateSource(item, { "system.hand": freeHandFor(fighter, weapon) });
}

function register(): void {
  registerSheet(Actor, FighterSheet, ["fighter"]);
  registerSheet(Item, GearSheet, ["d100Weapon", "d100Armour"]);
  Object.assign(defaultImages, {
    fighter: iconPath("swordman"),
    d100Weapon: iconPath("gladius"),
    d100Armour: iconPath("lamellar"),
  });
  hooks().on("preCreateItem", placeWeapon);
  if (rulesetSetting.get() === "d100") Hooks.on("updateWorldTime", followClock);
}

export const d100: Ruleset = {
  id: "d100",
  actors: { fighter: FighterModel },
  items: { d100Weapon: WeaponModel, d100Armour: ArmourModel },
  cards: { play: PlayCard },
  rolls: [],
  statuses,
  combat: combatRules,
  api,
  register,
  readLink,
  checks,
};
