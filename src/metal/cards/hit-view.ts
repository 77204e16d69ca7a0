import { statusViews } from "../../platform/actors/statuses";
import { decimal, labelled, plural, t } from "../../platform/foundry/i18n";
import { findModel, ownsUuid } from "../../platform/models/lookup";
import { CharacterModel, lossCounter } from "../models/character";
import { FigurantModel } from "../models/figurant";
import { MetalActor, type Report } from "../models/metal-actor";
import { defenceTotal } from "../rules/damage";
import { overrunLine } from "../rules/overrun";
import type { Hit, Play } from "./card-data";
import { strike } from "./hit-commands";
import { explainTerms } from "./labels";
import {
  awaitsDefence,
  damageOf,
  exchangeOf,
  isReady,
  isStorm,
  lands,
  mayApply,
  testOf,
} from "./play";
import { testView } from "./test-view";
import { woundView } from "./wound-view";

function explainDamage(play: Play, hit: Hit): string {
  if (hit.override !== null) return t("BM.Why.override");
  if (hit.fixed !== null) return t("BM.Why.fixed");
  const exchange = exchangeOf(play, hit);
  const { attack, defence, menace } = exchange;
  const parried = defence?.qualities ?? 0;
  return t("BM.Why.damage", {
    qualities: attack.qualities,
    menace,
    parried,
    cover: defenceTotal(exchange) - parried,
  });
}

function reportView(
  play: Play,
  { damage, rupture, overrun, noted, shifts }: Report,
  target: MetalActor | null,
): object {
  const terms = target && explainTerms(target.ruptureTerms(play.social));
  return {
    rupture: {
      value: t("BM.Card.rupture", { rupture }),
      why: terms?.value === rupture ? terms.why : t("BM.Why.ruptureThen"),
    },
    overrun: overrun > 0 && {
      value: t("BM.Card.overrun", { overrun }),
      why: t("BM.Why.overrun", { damage, rupture }),
    },
    wound:
      overrun > 0 &&
      !play.social &&
      target instanceof CharacterModel &&
      t(`BM.Overrun.${overrunLine(overrun).id}`),
    shifts: shifts.map((shift) => ({ ...shift, label: t(`BM.Counter.${shift.field}`) })),
    noted:
      noted > 0 &&
      t("BM.Wound.noted", { loss: noted, counter: t(`BM.Counter.${lossCounter(play)}`) }),
  };
}

function fateOptions(
  hit: Hit,
  report: Report | null,
  target: MetalActor | null,
): Record<string, string> | null {
  if (isStorm(hit)) return { dead: t("BM.Fluid.destroyed"), monster: t("BM.Status.monster") };
  const falls =
    target instanceof FigurantModel && ["unconscious", "dead"].includes(report?.status ?? "");
  return falls ? labelled("BM.Status", ["unconscious", "dead"]) : null;
}

/** A hit as `game.user` may see it, for the `hit` partial. */
export function hitView(play: Play, hit: Hit): object {
  const { user } = game;
  const target = findModel(hit.actor, MetalActor);
  const defence = testOf(play, hit.id);
  const waiting = awaitsDefence(play, hit);
  const ready = isReady(play, hit);
  const damage = damageOf(play, hit);
  const report = hit.applied ?? (ready && target ? strike(target, target.copy(), play, hit) : null);
  const knows = user.isGM || Boolean(target?.showsNumbersTo(user));
  const editable = user.isGM && !hit.applied;
  const exchange = hit.fixed === null && lands(play, hit) ? exchangeOf(play, hit) : null;
  const wound =
    target instanceof CharacterModel &&
    hit.applied &&
    target.wounds.find(({ id }) => id === hit.id);
  const sharing =
    exchange &&
    play.hits.length > 1 &&
    !play.hits.some(({ applied }) => applied) &&
    ownsUuid(user, play.actor);
  return {
    ...hit,
    gone: !target && !hit.applied,
    distance: hit.distance !== null && t("BM.Fluid.metres", { distance: decimal(hit.distance) }),
    force:
      exchange &&
      t("BM.Card.force", {
        qualities: plural("BM.Count.qualities", exchange.attack.qualities),
        menace: play.menace,
        total: exchange.attack.qualities + play.menace,
      }),
    sharing: sharing && { value: exchange.attack.qualities },
    defence: defence && testView(play, defence),
    guard:
      exchange &&
      !waiting &&
      defenceTotal(exchange) > 0 &&
      t("BM.Card.guard", { cover: hit.cover, total: defenceTotal(exchange) }),
    waiting,
    undefended: exchange && !waiting && !defence,
    canDefend: waiting && target !== null && ownsUuid(user, hit.actor),
    storm: isStorm(hit),
    damage: {
      value: damage ? plural("BM.Count.damage", damage) : t("BM.Card.noDamage"),
      why: explainDamage(play, hit),
    },
    amount: damage,
    report: knows && report && !isStorm(hit) && reportView(play, report, target),
    // Until it is applied, a status would tell players how weak the target is.
    statuses: statusViews(report?.status && (knows || hit.applied) ? [report.status] : []),
    fates: editable && fateOptions(hit, report, target),
    editable,
    canApply: ready && mayApply(user, play, hit),
    care: wound && woundView(target, wound),
  };
}
