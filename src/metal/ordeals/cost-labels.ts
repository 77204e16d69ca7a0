import { plural, t } from "../../platform/foundry/i18n";
import { wordingOf } from "../debates/wording";
import type { Exchange, Hit } from "../rules/rolling/exchange";
import { kindOf } from "../rules/rolling/exchange-kinds";

/** The Tension and the condition that a hit brings, such as `Tension +2, Poison`. Empty if it brings neither. */
export function harmBesidesDamage({ tension, inflicts }: Hit): string {
  const boxes = tension > 0 ? t("BM.Ordeal.tension", { boxes: tension }) : "";
  return [boxes, inflicts?.name].filter(Boolean).join(", ");
}

function costWords(exchange: Exchange, hit: Hit): string {
  const damage = hit.fixed ? plural(wordingOf(exchange).damage, hit.fixed) : "";
  return [damage, harmBesidesDamage(hit)].filter(Boolean).join(", ");
}

/** What failing a card's test would cost. A secret test keeps that from the players too. */
export function stakesOf(exchange: Exchange): string | null {
  const hit = exchange.hits.find(({ onFailureOf }) => onFailureOf);
  if (!hit || exchange.actor || (exchange.secret && !game.user.isGM)) return null;
  const key = kindOf(exchange) === "opposed" ? "BM.Ordeal.loserPays" : "BM.Ordeal.failureCosts";
  return t(key, { cost: costWords(exchange, hit) });
}
