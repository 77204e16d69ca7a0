import { CardModel, type CardDigest } from "../../platform/cards/card-model";
import type { CardCast } from "../../platform/cards/faces";
import { nameIn, type NamedRow } from "../../platform/core/names";
import { refuse } from "../../platform/core/refusal";
import { parseInput } from "../../platform/engine/commands/inputs";
import { knownAs, plural, say, t } from "../../platform/foundry/i18n";
import { boolean, group, list, maybe, text, whole, withFields } from "../../platform/models/fields";
import { modelIn, playsUuid } from "../../platform/models/lookup";
import { knowledgeOf } from "../../platform/secrecy/knowledge";
import { cooperationBonus } from "../rules/pool";
import type { TestData } from "../rules/rolling/exchange";
import type { Choices, Order } from "../rules/rolling/order";
import type { ExchangeCard } from "./exchange-card";
import { testField } from "./exchange-fields";
import { rollEntries } from "./inputs";
import { explainPool, traitLabel, traitLabelFor, type Explained } from "./labels";
import { tagsOf, type TestTags } from "./test-view";

interface Helper extends NamedRow {
  id: string;
  pool: number;
  /** How the pool was put together. Null on a card that was posted before cards stored it. */
  test: TestData | null;
}

interface HelperView extends Partial<TestTags> {
  name: string;
  /** Null for a viewer who may not know it. */
  pool: Explained | null;
  gives: number;
}

/** What a helper helps with, for a viewer who may know it. */
function meansOf({ pool, test }: Helper): Omit<HelperView, "name" | "gives"> {
  const dice = plural("BM.Count.dice", pool);
  if (!test) return { pool: { value: dice, why: "" } };
  return {
    pool: { value: `${traitLabel(test)} · ${dice}`, why: explainPool(test) },
    ...tagsOf(test),
  };
}

interface CooperationCardView {
  name: string;
  subtitle: string;
  helpers: HelperView[];
  bonus: number;
  why: string;
  canJoin: boolean;
  canRoll: boolean;
  closed: boolean;
}

/** A test that waits for helpers. Its roll is a card of its own, and closes this one. */
export class CooperationCard extends withFields(CardModel, {
  actor: text(),
  name: text(),
  skill: text(),
  rank: text(),
  /** How many helpers give half their pool. */
  base: whole(),
  /** The roller's order and choices, as JSON. */
  roll: text("{}"),
  helpers: list(
    group<Helper>({
      id: text(),
      actor: text(),
      name: text(),
      pool: whole(),
      test: maybe(testField),
    }),
  ),
  closed: boolean(),
}) {
  get template(): string {
    return "metal/rolls/cooperation-card";
  }

  /** The test for which help was called. */
  get planned(): { order: Order; choices: Choices } {
    return parseInput(rollEntries, JSON.parse(this.roll));
  }

  participants(): string[] {
    return [this.actor, ...this.helpers.map(({ actor }) => actor)];
  }

  /** Help that has been rolled with stands, until that roll is undone. */
  checkUndo({ closed }: this["_source"]): void {
    if (closed) refuse("undoUsedSince");
  }

  override cast(): CardCast {
    return { actors: [nameIn(this)], targets: [] };
  }

  override digest(): CardDigest {
    const title = `${say(nameIn(this))} · ${t("BM.Cooperation.title", { trait: traitLabelFor(this) })}`;
    return { stage: this.closed ? "settled" : "waiting", title };
  }

  view(): CooperationCardView {
    const ranked = this.helpers.toSorted((a, b) => b.pool - a.pool);
    const bonusOf = (count: number): number =>
      cooperationBonus({
        skill: this.base,
        helperPools: ranked.slice(0, count).map(({ pool }) => pool),
      });
    const own = playsUuid(game.user, this.actor);
    const { traits } = knowledgeOf(nameIn(this));
    const helpers = ranked.flatMap((helper, at) => {
      const known = knowledgeOf(nameIn(helper));
      if (!known.present && !game.user.isGM) return [];
      const means = known.traits ? meansOf(helper) : { pool: null };
      return { name: knownAs(known), ...means, gives: bonusOf(at + 1) - bonusOf(at) };
    });
    return {
      name: say(nameIn(this)),
      subtitle: t("BM.Cooperation.title", { trait: traitLabelFor(this) }),
      helpers,
      bonus: bonusOf(ranked.length),
      why: t("BM.Cooperation.why", { count: traits ? this.base : "?" }),
      canJoin: !this.closed && (game.user.isGM || !own),
      canRoll: !this.closed && own,
      closed: this.closed,
    };
  }
}

/** The latest open call for help with one of a card's asks. The search stops at that card, which came before any. */
export function openCallFor({ parent, asks }: ExchangeCard, ref: string): CooperationCard | null {
  if (!asks.some(({ id }) => id === ref)) return null;
  for (const message of game.messages.contents.toReversed()) {
    if (message === parent) break;
    const call = modelIn(message, CooperationCard);
    if (!call || call.closed || call.cancelled) continue;
    const { order } = call.planned;
    if (order.card === parent.uuid && order.ref === ref) return call;
  }
  return null;
}
