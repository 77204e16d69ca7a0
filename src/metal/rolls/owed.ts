import type { Owed, OwedAnswer } from "../../platform/cards/card-model";
import { plural, t } from "../../platform/foundry/i18n";
import { awaitedDefences, defencesOwedBy } from "../attacks/assessment";
import { owedApplying } from "../attacks/last-word";
import { wordingOf } from "../debates/wording";
import { isDefence, isUnanswered } from "../rules/rolling/asks";
import type { Ask, Exchange } from "../rules/rolling/exchange";
import { askedSkills } from "./labels";
import { defendView } from "./usual-view";

const decline = (ref: string, label: string): OwedAnswer => ({
  id: "decline",
  label,
  control: "metal.decline",
  input: { ref },
});

/** The defence that an actor owes on a card. It answers all the blows on that actor together. */
function owedDefence(exchange: Exchange, actor: string): Owed[] {
  const hits = defencesOwedBy(exchange, actor);
  const defend = defendView(exchange, hits);
  if (!defend) return [];
  const { control, ref, all, label, effort } = defend;
  const words = wordingOf(exchange);
  const answers = [
    { id: "quick", label, primary: true, control, input: { ref, all, effort } },
    { id: "dialog", label: t("BM.Owed.options"), control: "metal.respond", input: { ref } },
    { ...decline(ref, t(words.takeIt)), ...(all && { control: "metal.takeBlows" }) },
  ];
  const subject = all ? plural(words.blows, hits.length) : "";
  return [{ id: ref, actor, kind: exchange.social ? "rebuttal" : "defence", subject, answers }];
}

function owedTest(ask: Ask): Owed {
  const { id, actor } = ask;
  const answers = [
    {
      id: "dialog",
      label: t("BM.Dialog.roll"),
      primary: true,
      control: "metal.respond",
      input: { ref: id },
    },
    decline(id, t("BM.Card.decline")),
  ];
  return { id, actor, kind: "test", subject: askedSkills(ask), answers };
}

export function owedIn(exchange: Exchange): Owed[] {
  const victims = [...new Set(awaitedDefences(exchange).map(({ actor }) => actor))];
  const asks = exchange.asks.filter(
    (ask) => !ask.pool && !isDefence(ask) && isUnanswered(exchange, ask),
  );
  return [
    ...victims.flatMap((actor) => owedDefence(exchange, actor)),
    ...asks.map(owedTest),
    ...owedApplying(exchange),
  ];
}
