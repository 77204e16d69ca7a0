import type { Owed, OwedAnswer } from "../../platform/cards/card-model";
import { signed } from "../../platform/core/numbers";
import { t } from "../../platform/foundry/i18n";
import { assessHitNow } from "../models/hits";
import { testOf, type Ask, type Exchange, type Hit } from "../rolling/exchange";

const decline = (ref: string, label: string): OwedAnswer => ({
  id: "decline",
  label,
  control: "metal.decline",
  input: { ref },
});

function owedDefence({ id, actor }: Hit): Owed {
  const control = "metal.respond";
  const answers = [
    {
      id: "quick",
      label: t("BM.Card.defend"),
      primary: true,
      control,
      input: { ref: id, quick: true },
    },
    { id: "dialog", label: t("BM.Owed.options"), control, input: { ref: id } },
    decline(id, t("BM.Card.takeIt")),
  ];
  return { id, actor, kind: "defence", answers };
}

function owedTest({ id, actor, skill, difficulty }: Ask): Owed {
  const subject = `${t(`BM.Skill.${skill}`)} ${difficulty ? signed(difficulty) : ""}`.trim();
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
  return { id, actor, kind: "test", subject, answers };
}

export function owedIn(exchange: Exchange): Owed[] {
  const hits = exchange.hits.filter(
    (hit) => !hit.applied && assessHitNow(exchange, hit).awaitsDefence,
  );
  const asks = exchange.asks.filter(({ id, declined }) => !declined && !testOf(exchange, id));
  return [...hits.map(owedDefence), ...asks.map(owedTest)];
}
