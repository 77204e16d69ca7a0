import { valueAt } from "../core/data";
import { phrase, type Phrase } from "../core/refusal";
import type { Feature } from "../feature";
import { aroundChatFlush } from "../foundry/adapter";
import { endEvening } from "./command";
import { readChronicle, RecapCard, registerRecap } from "./recap";
import { FIGHT_END, retell, type Deed } from "./rules/deeds";
import { untoldDeeds } from "./untold";
import { openEvening, showEvening } from "./window";

function fightStart({ data }: Phrase): Deed {
  const mode = String(valueAt(data, ["mode", "key"]))
    .split(".")
    .at(-1);
  return { topic: "fightStart", phrase: phrase(`BM.Chronicle.Start.${mode}`) };
}

function gift({ data }: Phrase): Deed {
  const key = data?.quantity === 1 ? "BM.Chronicle.getsOne" : "BM.Chronicle.gets";
  return { topic: "loot", phrase: phrase(key, data) };
}

/** Clearing the chat would lose what the chronicle has yet to tell. */
function offerBeforeClearing(clearChat: () => unknown): unknown {
  const hasUntold = game.user.isGM && untoldDeeds().deeds.length > 0;
  return hasUntold ? showEvening(clearChat) : clearChat();
}

export const chronicle: Feature = {
  cards: { recap: RecapCard },
  commands: [endEvening],
  controls: [openEvening, readChronicle],
  retold: {
    "BM.Notice.started": fightStart,
    "BM.Notice.stake": retell("story", "BM.Chronicle.stake"),
    "BM.Notice.joined": retell("story"),
    "BM.Notice.ended": () => FIGHT_END,
    "BM.Belongings.given": gift,
  },
  register() {
    registerRecap();
    Hooks.once("ready", () => aroundChatFlush(offerBeforeClearing));
  },
};
