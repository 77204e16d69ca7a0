/* The three steps of the d100 demo fight: attack, pick a manoeuvre, apply the blow. */
import type { CombatantModel, CombatModel } from "../platform/combat/models";
import { t } from "../platform/foundry/i18n";
import { modelIn } from "../platform/models/lookup";
import { applyCue, latestCard, turnCue, type Cue, type DemoStep } from "../platform/welcome/steps";
import { ActionCard } from "./cards/action-card";
import { FighterModel } from "./models/fighter";
import { DEFENCE } from "./rules/attack/defence";
import { isPickChoice, readPick } from "./rules/attack/picks";
import { mainWeapon } from "./rules/fighter/wielding";

const hasManoeuvre = ({ answers }: ActionCard): boolean =>
  answers.some((answer) => isPickChoice(answer) && readPick(answer.value) !== null);

/** Points at the answer that a card waits for, if it waits for one. */
function answerCue(card: ActionCard | null): Cue | null {
  const [owed] = card?.owed() ?? [];
  if (!card || !owed) return null;
  if (owed.id === DEFENCE)
    return {
      text: t("BM.Demo.d100.defendCue"),
      buttons: '[data-do="d100.answer"][data-value="none"]',
    };
  // A critical wins a second manoeuvre, which cannot be the same.
  const manoeuvres = hasManoeuvre(card) ? ".bm-manoeuvre" : '.bm-manoeuvre[data-value="impale"]';
  if (isPickChoice(owed)) return { text: t("BM.Demo.d100.pickCue"), buttons: manoeuvres };
  return { text: t("BM.Demo.d100.answerCue"), buttons: '[data-do="d100.answer"]' };
}

function attackCue(hero: CombatantModel, model: FighterModel, isFirst: boolean): Cue {
  const { id, name: weapon } = mainWeapon(model.asFighter());
  const key = isFirst ? "BM.Demo.d100.attackCue" : "BM.Demo.d100.againCue";
  const text = t(key, { name: model.parent.name, weapon });
  return turnCue(hero) ?? { text, buttons: `[data-act="attack"][data-ref="${id}"]` };
}

export function demoSteps(fight: CombatModel): DemoStep[] {
  const party = fight.combatants.filter(({ side, isOut }) => side === "party" && !isOut);
  const hero = party.find(({ isCurrent }) => isCurrent) ?? party.at(-1);
  const model = modelIn(hero?.actor, FighterModel);
  if (!hero || !model) return [];
  const fighters = fight.actors.map(({ uuid }) => uuid);
  function latestAttack(test: (card: ActionCard) => boolean): ActionCard | null {
    const latest = latestCard(
      (card) =>
        card instanceof ActionCard &&
        card.action === "attack" &&
        fighters.includes(card.actor) &&
        test(card),
    );
    return latest instanceof ActionCard ? latest : null;
  }
  const attack = latestAttack(() => true);
  const cue = applyCue() ?? answerCue(attack) ?? attackCue(hero, model, attack === null);
  return [
    { title: t("BM.Demo.d100.attack"), isDone: attack !== null, cue },
    { title: t("BM.Demo.d100.pick"), isDone: latestAttack(hasManoeuvre) !== null, cue },
    {
      title: t("BM.Demo.d100.apply"),
      isDone: latestAttack((card) => hasManoeuvre(card) && card.isApplied) !== null,
      cue,
    },
  ];
}
