import { retell, type Deed } from "../../platform/chronicle/rules/deeds";
import { phrase, type Phrase } from "../../platform/core/refusal";
import type { Feature } from "../../platform/feature";

function earning({ data }: Phrase): Deed {
  const isOne = data?.points === 1;
  return {
    topic: "experience",
    phrase: phrase(isOne ? "BM.Chronicle.earnsOne" : "BM.Chronicle.earns", data),
    together: isOne ? "BM.Chronicle.earnOne" : "BM.Chronicle.earn",
  };
}

export const chronicle: Feature = {
  retold: {
    "BM.Band.routed": retell("story"),
    "BM.Debate.conceded": retell("story"),
    "BM.Notice.given": retell("bearer"),
    "BM.Notice.takenUp": retell("bearer"),
    "BM.Notice.putDown": retell("bearer"),
    "BM.Reins.held": retell("bearer", "BM.Chronicle.reins"),
    "BM.Handover.died": retell("death", "BM.Chronicle.secondWeapon"),
    "BM.Spoils.sent": retell("loot"),
    "BM.Experience.earns": earning,
    "BM.Experience.takenBack": retell("experience", "BM.Chronicle.takenBack"),
    "BM.Experience.raised": retell("experience", "BM.Chronicle.raised"),
  },
};
