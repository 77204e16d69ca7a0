import type { Feature } from "../../platform/feature";
import { watchExal } from "./banner";
import { dissipateExal, endPasseByHand, markScene, nudgeExal, setExal } from "./commands";
import { FluidCard } from "./fluid-card";
import { incarnate, setCentre, setVictims } from "./fluid-commands";

export const exal: Feature = {
  cards: { fluid: FluidCard },
  commands: [
    endPasseByHand,
    nudgeExal,
    setExal,
    markScene,
    dissipateExal,
    setCentre,
    setVictims,
    incarnate,
  ],
  offer: watchExal,
};
