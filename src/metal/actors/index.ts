import type { Feature } from "../../platform/feature";
import { configOf, registerSheet } from "../../platform/foundry/adapter";
import { registerWindowMenu } from "../../platform/ui/menus";
import { typeBoxes, typeEffort } from "./bars";
import { CharacterModel } from "./character";
import { buyEffort, tickBoxes } from "./commands";
import { openLines, promptLines } from "./counter-lines-form";
import { FigurantModel } from "./figurant";
import { MetalItemSheet } from "./item-sheet";
import { ArmourModel, AspectModel, WeaponModel } from "./items";
import { CharacterSheet, FigurantSheet } from "./sheets";
import { markUnique, toggleUnique } from "./unique";

export const actors: Feature = {
  actors: { character: CharacterModel, figurant: FigurantModel },
  items: { weapon: WeaponModel, armour: ArmourModel, aspect: AspectModel },
  commands: [typeEffort, typeBoxes, tickBoxes, buyEffort, markUnique],
  controls: [openLines, toggleUnique],
  bars: {
    effortBar: typeEffort,
    effort: typeEffort,
    boxesLeft: (typed) => typeBoxes({ ...typed, counts: "left" }),
    ticked: (typed) => typeBoxes({ ...typed, counts: "ticked" }),
  },
  register() {
    registerSheet(Actor, CharacterSheet, ["character"]);
    registerSheet(Actor, FigurantSheet, ["figurant"]);
    registerSheet(Item, MetalItemSheet, ["weapon", "armour", "aspect"]);
    const config = configOf("Actor");
    config.trackableAttributes = {
      ...config.trackableAttributes,
      character: { bar: ["effortBar"], value: ["effort"] },
      figurant: { bar: ["boxesLeft"], value: ["ticked"] },
    };
  },
  offer: () => registerWindowMenu("lines", () => promptLines()),
};
