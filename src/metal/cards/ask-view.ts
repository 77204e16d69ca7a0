import { signed } from "../../platform/core/numbers";
import { nameIn } from "../../platform/core/secrecy";
import { say, t } from "../../platform/foundry/i18n";
import { knowledgeOf } from "../../platform/foundry/knowledge";
import { ownsUuid } from "../../platform/models/lookup";
import { testOf, type Ask, type Exchange } from "../rolling/exchange";
import { resultOf } from "../rules/rolled-test";
import { shownTo } from "./exchange-card";
import { testView, type TestView } from "./test-view";

export interface AskView extends Pick<Ask, "id" | "name" | "declined"> {
  /** Whether it has cost a bearer their maintained powers. */
  stopped: boolean;
  /** The test that a power asks for, which its card's title does not say. */
  what: string | null;
  test: TestView | null;
  canAnswer: boolean;
}

/** Each ask with its answer, for the `asks` partial. */
export function askViews(exchange: Exchange): AskView[] {
  // Only a bearer is asked to keep up their powers.
  const isKnown = (ask: Ask): boolean =>
    ask.purpose !== "backwash" || knowledgeOf(nameIn(ask)).traits;
  const asks = shownTo(game.user, exchange.asks).filter(isKnown);
  return asks.map((ask) => {
    const test = testOf(exchange, ask.id);
    const stopped = ask.purpose === "backwash" && (test ? !resultOf(test).success : ask.declined);
    return {
      id: ask.id,
      name: say(nameIn(ask)),
      declined: ask.declined,
      stopped,
      what: exchange.power ? `${t(`BM.Skill.${ask.skill}`)} ${signed(ask.difficulty)}` : null,
      test: test ? testView(exchange, test) : null,
      canAnswer: !test && !ask.declined && ownsUuid(game.user, ask.actor),
    };
  });
}
