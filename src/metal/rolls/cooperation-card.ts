import { CardModel, type CardDigest } from "../../platform/cards/card-model";
import type { CardCast } from "../../platform/cards/faces";
import { nameIn } from "../../platform/core/names";
import { knownAs, plural, say, t } from "../../platform/foundry/i18n";
import { boolean, group, list, text, whole, withFields } from "../../platform/models/fields";
import { ownsUuid } from "../../platform/models/lookup";
import { knowledgeOf } from "../../platform/secrecy/knowledge";
import { cooperationBonus } from "../rules/pool";
import { traitLabelFor } from "./labels";

interface CooperationCardView {
  name: string;
  subtitle: string;
  /** A pool is null for a viewer who may not know it. */
  helpers: { name: string; pool: string | null; gives: number }[];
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
  helpers: list(group({ id: text(), actor: text(), name: text(), pool: whole() })),
  closed: boolean(),
}) {
  get template(): string {
    return "metal/rolls/cooperation-card";
  }

  participants(): string[] {
    return [this.actor, ...this.helpers.map(({ actor }) => actor)];
  }

  /** Help that has been rolled with stands, until that roll is undone. */
  allowsUndo({ closed }: this["_source"]): boolean {
    return !closed;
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
    const own = ownsUuid(game.user, this.actor);
    const { traits } = knowledgeOf(nameIn(this));
    const helpers = ranked.flatMap((helper, at) => {
      const known = knowledgeOf(nameIn(helper));
      if (!known.present && !game.user.isGM) return [];
      const pool = known.traits ? plural("BM.Count.dice", helper.pool) : null;
      return { name: knownAs(known), pool, gives: bonusOf(at + 1) - bonusOf(at) };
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
