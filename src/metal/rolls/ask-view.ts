import { nameIn } from "../../platform/core/names";
import { plural, say, t } from "../../platform/foundry/i18n";
import { knowledgeOf } from "../../platform/secrecy/knowledge";
import { driveLabel, drivesAtStake } from "../god-weapons/drives";
import { groupTotal } from "../rules/opposed";
import { resultOf } from "../rules/rolled-test";
import { isDefence, isUnanswered, showingFor } from "../rules/rolling/asks";
import { testOf, type Ask, type Exchange } from "../rules/rolling/exchange";
import { kindOf } from "../rules/rolling/exchange-kinds";
import { mayAnswer, shownTo } from "./exchange-card";
import { askedSkills } from "./labels";
import { testView, type TestView } from "./test-view";
import { defendView, type DefendView } from "./usual-view";

export interface AskView extends Pick<Ask, "id" | "name" | "declined"> {
  /** The skill and the difficulty asked, where the card's title does not give them. */
  subject: string;
  /** Whether failing or declining has cost a bearer their maintained powers. */
  stopped: boolean;
  test: TestView | null;
  canAnswer: boolean;
  hasGivenPool: boolean;
  /** The motivations and désirs with which a god-weapon may roll its given pool. */
  drives: { id: string; label: string }[];
  /** The usual defence, for an ask that is answered as one. */
  defend: DefendView | null;
}

/** The name to show for an ask. A given pool's name is kept from those who may not know what its actor bears. */
export function askedName(ask: Ask): string {
  const { pool } = ask;
  if (!pool) return say(nameIn(ask));
  const isKnown = knowledgeOf(nameIn(ask)).traits || pool.user === game.user.id;
  return (isKnown && pool.name) || t("BM.Opposed.givenPool");
}

/** What the group has achieved so far, as far as `game.user` may know. */
export function requestTotal(exchange: Exchange): string | null {
  const asks = shownTo(game.user, exchange.asks);
  const showings = asks.flatMap((ask) => showingFor(exchange, ask) ?? []);
  if (asks.length < 2 || showings.length === 0) return null;
  if (exchange.secret && !game.user.isGM) return null;
  const { successes, qualities } = groupTotal(showings);
  const parts = [
    t("BM.Request.passed", {
      passed: plural("BM.Request.successes", successes),
      asked: asks.length,
    }),
    plural("BM.Count.qualities", qualities),
  ];
  const waiting = asks.length - showings.length;
  if (waiting > 0) parts.push(t("BM.Request.waiting", { waiting }));
  return parts.join(" · ");
}

/** Each ask with its answer, for the `asks` partial. */
export function askViews(exchange: Exchange): AskView[] {
  // Only a bearer is asked to keep up their powers.
  const isKnown = (ask: Ask): boolean =>
    ask.purpose !== "backwash" || knowledgeOf(nameIn(ask)).traits;
  const asks = shownTo(game.user, exchange.asks).filter(isKnown);
  const kind = kindOf(exchange);
  return asks.map((ask) => {
    const test = testOf(exchange, ask.id);
    const stopped = ask.purpose === "backwash" && (test ? !resultOf(test).success : ask.declined);
    const isKnownSide = kind === "opposed" && knowledgeOf(nameIn(ask)).traits;
    return {
      id: ask.id,
      name: askedName(ask),
      subject: kind === "power" || isKnownSide ? askedSkills(ask) : "",
      declined: ask.declined,
      stopped,
      test: test ? testView(exchange, test) : null,
      canAnswer: isUnanswered(exchange, ask) && mayAnswer(game.user, exchange, ask),
      defend: isDefence(ask) && isUnanswered(exchange, ask) ? defendView(exchange, [ask]) : null,
      hasGivenPool: ask.pool !== null,
      drives: (ask.pool ? drivesAtStake(exchange) : []).map((drive) => ({
        id: drive.id,
        label: driveLabel(drive),
      })),
    };
  });
}
