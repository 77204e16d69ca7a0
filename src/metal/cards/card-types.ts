import { CardModel } from "../../platform/cards/card-model";
import { plural, t } from "../../platform/i18n";
import { flag, group, list, text, whole, withFields } from "../../platform/models/fields";
import { findModel, ownsUuid } from "../../platform/models/lookup";
import { signed, sum } from "../../platform/rules/numbers";
import { statusViews } from "../../platform/actors/statuses";
import { CharacterModel } from "../models/character";
import { MetalActor } from "../models/metal-actor";
import { CRITICAL_EXAL } from "../rules/exal";
import { resultOf } from "../rules/rolled-test";
import { hoursHeld, sequelScore } from "../rules/wounds";
import { preparedDice } from "./assemble";
import { MAIN, type Play } from "./card-data";
import { hitView } from "./hit-view";
import { traitLabel } from "./labels";
import { testOf } from "./play";
import { PlayCard } from "./play-card";
import { testView } from "./test-view";
import { woundView } from "./wound-view";

/** Each ask with its answer, for the `asks` partial. */
export function askViews(play: Play): object[] {
  return play.asks.map((ask) => {
    const test = testOf(play, ask.id);
    const stopped = ask.purpose === "backwash" && (test ? !resultOf(test).success : ask.declined);
    return {
      ...ask,
      stopped,
      test: test && testView(play, test),
      canAnswer: !test && !ask.declined && ownsUuid(game.user, ask.actor),
    };
  });
}

/** A test and its consequence, a request for tests, or a power. */
export class TestCard extends PlayCard {
  get template(): string {
    return "metal/cards/test";
  }

  #consequences(): (string | false)[] {
    const main = testOf(this, MAIN);
    const result = main && resultOf(main);
    if (this.power) {
      const power = findModel(this.actor, MetalActor)?.powers.find(({ id }) => id === this.power);
      const dice = (power?.kind === "permanent" ? 0 : 1) + (result?.critical ? CRITICAL_EXAL : 0);
      const burnt = this.hits.some(({ bearer }) => bearer);
      return [
        power?.description ?? false,
        dice > 0 && t("BM.Card.exalFed", { dice: plural("BM.Count.dice", dice) }),
        burnt && t("BM.Card.burnt"),
      ];
    }
    if (main?.purpose === "stabilise")
      return [t("BM.Card.stabilised", { hours: sum(this.tests.map((test) => hoursHeld(resultOf(test)))) })];
    if (result && main.purpose === "block")
      return [t("BM.Card.blocked", { dice: plural("BM.Count.dice", result.qualities) })];
    const score = result && main.purpose === "sequel" ? sequelScore(result) : null;
    return [score !== null && t(score ? "BM.Wound.sequelScore" : "BM.Wound.noSequel", { score })];
  }

  view(): object {
    const [ask] = this.asks;
    const main = testOf(this, MAIN)?.purpose;
    const purpose = this.power ? "power" : main && main !== "backwash" ? main : "plain";
    const tests = ask ? [] : this.tests;
    const asked = ask && `${t(`BM.Skill.${ask.skill}`)} ${ask.difficulty ? signed(ask.difficulty) : ""}`;
    return {
      title: ask ? this.label || t("BM.Title.request") : this.name,
      subtitle: asked ?? t(`BM.Title.${purpose}`, { name: this.label }),
      earlier: tests.slice(0, -1).map((test) => testView(this, test)),
      test: tests.slice(-1).map((test) => testView(this, test))[0],
      asks: askViews(this),
      hits: this.hits.map((hit) => hitView(this, hit)),
      applyAll: this.applyControl && this.hits.filter(({ applied }) => !applied).length > 1,
      lines: this.#consequences().filter(Boolean),
    };
  }
}

/** One whole exchange, or damage dealt with no roll. */
export class AttackCard extends PlayCard {
  get template(): string {
    return "metal/cards/attack";
  }

  view(): object {
    const attack = testOf(this, MAIN);
    const targets = this.hits.map(({ name }) => name).join(", ");
    const bare = !attack ? "BM.Title.damage" : this.social ? "BM.Arm.social" : "BM.Arm.unarmed";
    return {
      title: attack ? `${this.name} → ${targets}` : targets,
      subtitle: this.label || t(bare),
      attack: attack && testView(this, attack),
      hits: this.hits.map((hit) => hitView(this, hit)),
      several: this.hits.length > 1,
      applyAll: this.applyControl && this.hits.filter(({ applied }) => !applied).length > 1,
    };
  }
}

/** Its id is that of the preparation, which lives on the actor. */
export class PreparationCard extends withFields(CardModel, {
  actor: text(),
  name: text(),
  skill: text(),
  rank: text(),
  dice: whole(),
}) {
  get template(): string {
    return "metal/cards/preparation";
  }

  participants(): string[] {
    return [this.actor];
  }

  override get isLive(): boolean {
    return true;
  }

  view(): object {
    const model = findModel(this.actor, MetalActor);
    const held = model?.preparation?.id === this.parent.id ? model : null;
    return {
      name: this.name,
      patient: this.actor,
      id: this.parent.id,
      trait: traitLabel(this),
      bonus: {
        value: `+${plural("BM.Count.dice", held ? preparedDice(held) : this.dice)}`,
        why: t("BM.Why.preparation", { dice: this.dice, blocked: held?.preparation?.blocked ?? 0 }),
      },
      held: held !== null,
      canBlock: held && (game.user.isGM || !ownsUuid(game.user, this.actor)),
    };
  }
}

/** Wounds to care for: the summary of a conflict, a patient shown to healers, or a hold that has run out. */
export class CareCard extends withFields(CardModel, {
  heading: text(),
  patients: list(group({ id: text(), actor: text(), name: text(), wounds: list(text()), lapsed: flag() })),
}) {
  get template(): string {
    return "metal/cards/care";
  }

  participants(): string[] {
    return this.patients.map(({ actor }) => actor);
  }

  override get isLive(): boolean {
    return true;
  }

  view(): object {
    const patients = this.patients.map(({ id, actor, name, wounds, lapsed }) => {
      const model = findModel(actor, MetalActor);
      const listed =
        model instanceof CharacterModel
          ? model.wounds.filter((wound) => wounds.includes(wound.id)).map((wound) => woundView(model, wound))
          : [];
      return {
        id,
        name,
        statuses: statusViews(model?.statuses ?? []),
        wounds: listed,
        lapsed: lapsed && model?.state === "dying",
      };
    });
    return { title: t(`BM.Care.${this.heading}`), patients, wounded: patients.some(({ wounds }) => wounds.length) };
  }
}
