import { nameIn, type NamedRow } from "../../platform/core/names";
import { phrase, type Phrase } from "../../platform/core/refusal";
import { listed, sayToAll, t } from "../../platform/foundry/i18n";
import type { Exchange, TestData } from "../rules/rolling/exchange";
import { readExchange } from "../rules/rolling/exchange-kinds";
import { purposeOf, targetOf } from "../rules/rolling/refs";

/** Those of these rows that players can see, each named once. */
function namesOf(rows: (NamedRow & { secret?: boolean })[]): string {
  const seen = new Map(rows.filter(({ secret }) => !secret).map((row) => [row.actor, row]));
  return listed([...seen.values()].map((row) => sayToAll(nameIn(row)))) || t("BM.Secret.someone");
}

function testName({ label }: Exchange, test: TestData): Phrase {
  if (test.purpose === "plain" && test.skill) return phrase(`BM.Skill.${test.skill}`);
  const name = { actor: targetOf(purposeOf(test)), publicName: label };
  return phrase(`BM.Title.${test.purpose}`, { name });
}

function actOf(exchange: Exchange): Phrase {
  const read = readExchange(exchange);
  const name = nameIn(exchange);
  const { hits, asks, tests, label, social } = exchange;
  switch (read.kind) {
    case "test":
      return phrase("BM.Summary.test", { name, test: testName(exchange, read.test) });
    case "attack":
      return phrase(social ? "BM.Summary.argument" : "BM.Summary.attack", {
        name,
        targets: namesOf(hits),
      });
    case "band": {
      const names = namesOf(tests.filter(({ purpose }) => purpose === "attack"));
      return phrase(social ? "BM.Summary.bandArgument" : "BM.Summary.band", {
        names,
        targets: namesOf(hits),
      });
    }
    case "power":
      return phrase("BM.Summary.power", { name, power: label });
    case "request":
      return phrase("BM.Summary.request", { names: namesOf(asks) });
    case "opposed":
      if (read.stake.kind === "stunt")
        return phrase("BM.Summary.stunt", { name, target: namesOf(asks.slice(1)) });
      return phrase("BM.Summary.opposed", { names: namesOf(asks) });
    case "fluid":
      return phrase("TYPES.ChatMessage.fluid");
    case "damage":
      return phrase(hits.some(({ fixed }) => fixed) ? "BM.Summary.damage" : "BM.Ordeal.summary", {
        targets: namesOf(hits),
      });
  }
}

/** Who does what on an exchange's card, with its weapon or its reason, for the chat's export. */
export function exchangeSummary(exchange: Exchange): Phrase {
  const { kind } = readExchange(exchange);
  const act = actOf(exchange);
  const saysLabel = kind === "test" || kind === "power";
  const { label } = exchange;
  return label && !saysLabel ? phrase("BM.Summary.labelled", { act, label }) : act;
}
