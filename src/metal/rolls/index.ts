import type { Feature } from "../../platform/feature";
import { answerCard, declineTest, helpTest, rollOrder } from "./commands";
import { intervene, joinIn, rollHelped, startAnswer, startTest } from "./controls";
import { CooperationCard } from "./cooperation-card";
import { openAmend } from "./correction-form";
import { amendTest, rerollDice, spendFacilities } from "./corrections";
import { registerDiceSoNice } from "./dice-so-nice";
import { opposeTest, rollPool } from "./opposed";
import { OpposedCard } from "./opposed-card";
import { dropPreparation } from "./preparation";
import { PreparationCard } from "./preparation-card";
import { requestTest } from "./request";
import { applyCare, applyPower, revealExchange } from "./reveal";
import { TestCard } from "./test-card";

export const rolls: Feature = {
  cards: {
    test: TestCard,
    opposed: OpposedCard,
    cooperation: CooperationCard,
    preparation: PreparationCard,
  },
  commands: [
    rollOrder,
    dropPreparation,
    answerCard,
    declineTest,
    helpTest,
    rerollDice,
    spendFacilities,
    amendTest,
    opposeTest,
    rollPool,
    requestTest,
    applyCare,
    applyPower,
    revealExchange,
  ],
  controls: [startTest, startAnswer, intervene, joinIn, rollHelped, openAmend],
  offer: registerDiceSoNice,
};
