import type { Feature } from "../feature";
import { regainPip, spendPip } from "./actions";
import { unfoldBand } from "./band-view";
import { chooseBand, hideBand, joinBand, setSurprise, splitBand } from "./bands";
import { setSide } from "./changing-sides";
import { createCombat, hideCombatant, openJoin, selectCombatant, setMode } from "./controls";
import { end, endCombat, endDeleted, leave } from "./ending";
import { join } from "./initiative";
import { addToCombat } from "./joining";
import { popOutControl } from "./pop-out";
import { followModule, handOverTurns, realignTurn } from "./reconcile";
import { keepCopy, sweepCopies, watchAwaitedCopies } from "./spent-copies";
import { nextRound, nextTurn, previousRound, previousTurn, start } from "./turns";

export const combat: Feature = {
  commands: [
    spendPip,
    regainPip,
    splitBand,
    joinBand,
    setSurprise,
    setSide,
    setMode,
    end,
    endDeleted,
    leave,
    join,
    addToCombat,
    keepCopy,
    sweepCopies,
    followModule,
    realignTurn,
    handOverTurns,
    start,
    nextTurn,
    nextRound,
    previousTurn,
    previousRound,
  ],
  controls: [
    unfoldBand,
    chooseBand,
    hideBand,
    createCombat,
    openJoin,
    hideCombatant,
    selectCombatant,
    endCombat,
    popOutControl,
  ],
  register: watchAwaitedCopies,
};
