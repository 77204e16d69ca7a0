import type { TokenBars } from "../platform/actors/bars";
import { iconPath } from "../platform/core/system";
import { isCommandWrite } from "../platform/engine/store/document-writes";
import { configOf, hooks, registerSheet, updateSource } from "../platform/foundry/adapter";
import { findModel, modelIn } from "../platform/models/lookup";
import type { Ruleset } from "../platform/ruleset";
import { api } from "./api";
import { ActionCard } from "./cards/action-card";
import { BleedingCard } from "./cards/bleeding-card";
import { retold } from "./cards/deeds";
import { dramatic } from "./cards/drama";
import { conditionClock } from "./combat/clock";
import { combatRules } from "./combat/combat-rules";
import { encounterRules } from "./combat/encounter-rules";
import { d100Commands } from "./commands";
import { applyWhenUncontested } from "./commands/auto-apply";
import { typeWoundCommand } from "./commands/fighter";
import { demoSteps } from "./demo-steps";
import { closing } from "./dialogs/closing";
import { d100Controls } from "./dialogs/controls";
import { gmTools } from "./dialogs/gm-controls";
import { testLink } from "./dialogs/test-link";
import { D100Roll } from "./dice/rolls";
import { d100Migrations } from "./migrations";
import { FighterModel } from "./models/fighter";
import { ArmourModel, WeaponModel } from "./models/items";
import { statuses } from "./models/statuses";
import { worstLocation } from "./rules/fighter/body";
import { isInHand } from "./rules/fighter/weapon";
import { freeHandFor } from "./rules/fighter/wielding";
import { FighterSheet } from "./sheets/fighter-sheet";
import { GearSheet } from "./sheets/gear-sheet";

/** A weapon dropped on a sheet takes a free hand, or is put away. */
function placeWeapon(item: Item, _data: object, options: object): void {
  const fighter = modelIn(item.parent, FighterModel)?.asFighter();
  const weapon = modelIn(item, WeaponModel)?.asWeapon();
  if (!fighter || !weapon || isCommandWrite(options)) return;
  if (isInHand(weapon)) updateSource(item, { "system.hand": freeHandFor(fighter, weapon) });
}

const bars: TokenBars = {
  worstWound(typed) {
    const fighter = findModel(typed.actor, FighterModel)?.asFighter();
    const shown = fighter && worstLocation(fighter);
    return typeWoundCommand({ ...typed, location: shown?.id ?? "" });
  },
};

function register(): void {
  registerSheet(Actor, FighterSheet, ["fighter"]);
  registerSheet(Item, GearSheet, ["d100Weapon", "d100Armour"]);
  const actors = configOf("Actor");
  actors.trackableAttributes = {
    ...actors.trackableAttributes,
    fighter: { bar: ["worstWound"], value: [] },
  };
  hooks().on("preCreateItem", placeWeapon);
  applyWhenUncontested();
}

export const d100: Ruleset = {
  id: "d100",
  actors: { fighter: FighterModel },
  items: { d100Weapon: WeaponModel, d100Armour: ArmourModel },
  cards: { play: ActionCard, bleeding: BleedingCard },
  rolls: [D100Roll],
  statuses,
  defaultImages: {
    fighter: iconPath("swordman"),
    d100Weapon: iconPath("gladius"),
    d100Armour: iconPath("lamellar"),
  },
  commands: d100Commands,
  controls: d100Controls,
  bars,
  retold,
  dramatic,
  gmTools,
  clock: conditionClock,
  closing,
  demoSteps,
  combat: combatRules,
  encounters: encounterRules,
  migrations: d100Migrations,
  api,
  register,
  links: [testLink],
  checks: async () => (await import("./self-check")).checks,
};
