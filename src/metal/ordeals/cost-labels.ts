import { plural, t } from "../../platform/foundry/i18n";
import { wordingOf } from "../debates/wording";
import type { Exchange, Hit } from "../rules/rolling/exchange";
import { kindOf } from "../rules/rolling/exchange-kinds";

/** A cost in words, such as `4 dégâts, Tension +2, Poison`. */
function costWords(exchange: Exchange, { fixed, tension, inflicts }: Hit): string {
  const damage = fixed ? plural(wordingOf(exchange).damage, fixed) : "";
  const boxes = tension > 0 ? t("BM.Ordeal.tension", { boxes: tension }) : "";
  return [damage, boxes, inflicts?.name].filter(Boolean).join(", ");
}

/** What failing a card's test would cost. A secret test keeps that from the players too. */
export function stakesOf(exchange: Exchange): string | null {
  const hit = exchange.hits.find(({ onFailureOf }) => onFailureOf);
  if (!hit || exchange.actor || (exchange.secret && !game.user.isGM)) return null;
  const key = kindOf(exchange) === "opposed" ? "BM.Ordeal.loserPays" : "BM.Ordeal.failureCosts";
  return t(key, { cost: costWords(exchange, hit) });
}
