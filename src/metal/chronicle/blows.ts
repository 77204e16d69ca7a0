/* What the hits of a card come to, in the chronicle. */
import type { CardModel } from "../../platform/cards/card-model";
import { clashOf, deathOf, type Deed } from "../../platform/chronicle/rules/deeds";
import { nameIn, type ActorName } from "../../platform/core/names";
import { phrase } from "../../platform/core/refusal";
import { changesOf, type Step } from "../../platform/engine/transactions/plan";
import { ANY_PLAYER, knowledgeOf } from "../../platform/secrecy/knowledge";
import { overrunLine } from "../rules/overrun";
import {
  strikeOf,
  testOf,
  type Exchange,
  type Hit,
  type HitReport,
} from "../rules/rolling/exchange";
import { kindOf } from "../rules/rolling/exchange-kinds";

const FALLS = ["dead", "dying", "unconscious", "defeated", "monster"] as const;
type Blow = (typeof FALLS)[number] | "shaken" | "hit" | "light" | "serious" | "grave";

const WOUNDS: Record<string, Blow> = { light: "light", serious: "serious", grave: "grave" };

/** Everyone sees someone fall, but how deep a wound goes is one of their traits. */
function blowOf({ social }: Exchange, hit: Hit, report: HitReport): Blow | null {
  const fall = FALLS.find((status) => status === report.status);
  if (fall) return fall;
  if (report.damage === 0) return null;
  if (social) return "shaken";
  const showsWound = knowledgeOf(nameIn(hit), ANY_PLAYER).traits;
  return (showsWound && WOUNDS[overrunLine(report.overrun).id]) || "hit";
}

function attackerOf(exchange: Exchange, hit: Hit): ActorName | null {
  const strike = strikeOf(exchange, hit);
  const striker = (strike && testOf(exchange, strike.test)) ?? exchange;
  return striker.actor ? nameIn(striker) : null;
}

const stepThatApplied = ({ steps }: CardModel, { id }: Hit): Step | undefined =>
  steps.findLast((step) =>
    changesOf(step)
      .flatMap((change) => (change.op === "update" ? change.edits : []))
      .some(({ path }) => path.join(".") === `system.hits.${id}.applied`),
  );

const woundOf = (name: ActorName, blow: Exclude<Blow, "dead">): Deed => ({
  topic: "wound",
  phrase: phrase(`BM.Chronicle.Taken.${blow}`, { name }),
  together: `BM.Chronicle.AllTaken.${blow}`,
});

function deedOfBlow(exchange: Exchange, hit: Hit, blow: Blow): Deed {
  const name = nameIn(hit);
  const attacker = attackerOf(exchange, hit);
  const topic = blow === "dead" ? "death" : "wound";
  if (attacker && attacker.actor !== hit.actor) {
    const key = `BM.Chronicle.Dealt.${blow}`;
    return { topic, phrase: phrase(key, { attacker, name }), together: key };
  }
  const deed = blow === "dead" ? deathOf(name) : woundOf(name, blow);
  // A fluid effect has a sentence of its own.
  if (attacker || !exchange.label || kindOf(exchange) === "fluid") return deed;
  const data = { cause: exchange.label, deed: deed.phrase, name };
  return { topic, phrase: phrase("BM.Chronicle.caused", data) };
}

/** Who has attacked whom, then what each applied hit has done. */
export function deedsOfHits(card: CardModel & Exchange): Deed[] {
  const isSecret = (hit: Hit): boolean => hit.secret || card.secret;
  const clashes = card.hits.flatMap((hit) => {
    const attacker = attackerOf(card, hit);
    if (!attacker || attacker.actor === hit.actor || hit.spared) return [];
    return { ...clashOf(attacker, nameIn(hit)), secret: isSecret(hit) };
  });
  const blows = card.hits.flatMap((hit) => {
    const blow = hit.applied && blowOf(card, hit, hit.applied);
    if (!blow) return [];
    const step = stepThatApplied(card, hit);
    return { ...deedOfBlow(card, hit, blow), secret: isSecret(hit), step };
  });
  return [...clashes, ...blows];
}
