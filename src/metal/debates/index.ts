import { retell } from "../../platform/chronicle/rules/deeds";
import type { Feature } from "../../platform/feature";
import { setStake } from "./stake";

export const debates: Feature = {
  commands: [setStake],
  retold: { "BM.Debate.conceded": retell("story"), "BM.Debate.bandLeft": retell("story") },
};
