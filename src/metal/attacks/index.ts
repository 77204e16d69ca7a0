import type { Feature } from "../../platform/feature";
import { AttackCard } from "./attack-card";
import { applyUncontested, applyWhenUncontested } from "./auto-apply";
import { BandCard } from "./band-card";
import { attackAsBand } from "./band-commands";
import {
  applyHits,
  dealDamage,
  reassignStrike,
  retargetHit,
  setDamage,
  setFate,
  setVictim,
  shareAttack,
} from "./commands";
import { changeTarget, startAttack } from "./controls";
import { defendAsUsual, takeBlows } from "./defences";
import { openRectify, rectifyHit } from "./rectify";
import { strikeAsBand, strikeAsUsual } from "./turn-controls";

export const attacks: Feature = {
  cards: { attack: AttackCard, band: BandCard },
  commands: [
    attackAsBand,
    applyHits,
    applyUncontested,
    setDamage,
    rectifyHit,
    setFate,
    setVictim,
    shareAttack,
    retargetHit,
    reassignStrike,
    dealDamage,
    defendAsUsual,
    takeBlows,
  ],
  controls: [startAttack, changeTarget, openRectify, strikeAsUsual, strikeAsBand],
  register: applyWhenUncontested,
};
