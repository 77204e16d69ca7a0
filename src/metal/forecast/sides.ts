/* A conflict as it stands, in the forecast's terms. It only reads. */
import { bandLabel } from "../../platform/combat/band-view";
import type { Band, CombatantModel, CombatModel } from "../../platform/combat/models";
import { clamp } from "../../platform/core/numbers";
import { modelIn } from "../../platform/models/lookup";
import { CharacterModel, party } from "../actors/character";
import { FigurantModel } from "../actors/figurant";
import type { MetalActor } from "../actors/metal-actor";
import { baseActions, initiativeOf } from "../conflict/engagement";
import { characterHabit, figurantHabit, habitsOf, type Habits } from "../rules/forecast/habits";
import type {
  ForecastCharacter,
  ForecastCombatant,
  ForecastFoe,
  ForecastSettings,
  Side,
} from "../rules/forecast/input";
import { armOf, highest, type Roller } from "../rules/rolling/roller";
import { ownStrengths } from "../rules/scene-aspects";
import { coverAlways, defenceCostsAction, socialDefeat } from "../settings";

export interface CharacterEntry {
  name: string;
  habits: Habits;
  figures: ForecastCharacter;
}

export interface BandEntry {
  id: string;
  name: string;
  /** The habits of the band's first member. */
  habits: Habits;
  /** The members who still stand. */
  members: [ForecastFoe, ...ForecastFoe[]];
}

export interface Sides {
  characters: CharacterEntry[];
  bands: BandEntry[];
  settings: Partial<ForecastSettings>;
  /** Whether the party stands in, as the conflict holds no character yet. */
  isPartyAssumed: boolean;
}

/** Where an actor stands in the conflict. */
export interface Place {
  social: boolean;
  /** Null for an actor who has not joined it. */
  combatant: CombatantModel | null;
  hasTurn: boolean;
  side: Side;
  isSurprised: boolean;
}

function habitsIn(model: MetalActor, roller: Roller, social: boolean): Habits {
  const fighting = { ...roller, conflict: { social, projectiles: 0 } };
  if (social) return habitsOf(fighting, [armOf(roller, "social")]);
  const [first = armOf(roller, "unarmed"), ...others] = model.weaponsInHand.map(({ figures }) =>
    armOf(roller, figures.uuid),
  );
  return habitsOf(fighting, [first, ...others]);
}

function commonFigures(model: MetalActor, habits: Habits, place: Place): ForecastCombatant {
  const { social, combatant, hasTurn, side, isSurprised } = place;
  const figures = {
    side,
    menace: habits.arm.menace,
    projectile: habits.projectile,
    cover: model.coverAgainst(social),
    rupture: model.rupture(social, combatant ?? undefined),
  };
  if (!combatant) return isSurprised ? { ...figures, actionsLeft: 0 } : figures;
  const actions = baseActions(combatant);
  const firstPasse = isSurprised ? 0 : actions;
  return {
    ...figures,
    initiative: combatant.parent.initiative ?? initiativeOf(combatant, combatant).value,
    actions,
    actionsLeft: combatant.combat.isStarted ? combatant.actions.left : firstPasse,
    projectilesFaced: combatant.count("projectile"),
    hasTurn,
  };
}

export function characterEntry(model: CharacterModel, place: Place): CharacterEntry {
  // Before the conflict starts, the skill chosen on its row does not yet count on its sheet.
  const chosen = model.circumstance(place.social, place.combatant);
  const circumstance = { physical: chosen, social: chosen };
  const traits = { kind: "character" as const, skills: model.skills, circumstance };
  const habits = habitsIn(model, { ...model.roller, traits }, place.social);
  const skill = habits.attack.test.base;
  const { effort, counters, lines } = model.reservesOf(model._source);
  const figures = {
    ...commonFigures(model, habits, place),
    skill,
    circumstance: model.skills[chosen],
    aspect: highest(ownStrengths(model.aspects).map(({ score }) => score)),
    attack: characterHabit(habits.attack, skill),
    defence: characterHabit(habits.defence, model.skills[chosen]),
    effort,
    counters,
    lines,
  };
  return { name: model.parent.name, habits, figures };
}

export function figurantEntry(
  model: FigurantModel,
  place: Place,
): { habits: Habits; foe: ForecastFoe } {
  const habits = habitsIn(model, model.roller, place.social);
  const foe = {
    ...commonFigures(model, habits, place),
    value: clamp(model.value, 1, 5),
    dramaticBonus: clamp(model.dramaticBonus, 0, 5),
    attack: figurantHabit(habits.attack, model.profile),
    defence: figurantHabit(habits.defence, model.profile),
    ticked: model.ticked,
    lines: model.counterLines,
  };
  return { habits, foe };
}

/** The first combatant, from the current turn on, who has not yet acted during it. */
function nextToAct({ combatants }: CombatModel): CombatantModel | undefined {
  const current = combatants.findIndex(({ isCurrent }) => isCurrent);
  if (current < 0) return undefined;
  return combatants.slice(current).find((each) => !each.isOut && each.spentThisTurn.length === 0);
}

/** Whether this is its actor's first row: a linked actor with two tokens fights only once. */
const isFirstRowOfActor = (combatant: CombatantModel): boolean =>
  combatant.combat.combatants.find(({ actor }) => actor === combatant.actor) === combatant;

export const settingsOf = (social: boolean): Sides["settings"] => ({
  social,
  socialDefeat: socialDefeat.get(),
  coverAlways: coverAlways.get(),
  defenceCostsAction: defenceCostsAction.get(),
});

export function sidesOf(combat: CombatModel): Sides {
  const social = combat.mode === "social";
  const next = nextToAct(combat);
  const placeOf = (combatant: CombatantModel | null): Place => ({
    social,
    combatant,
    hasTurn: combatant === next,
    side: combatant?.side === "foes" ? "foes" : "party",
    isSurprised: combatant?.surprised ?? false,
  });
  const fights = (combatant: CombatantModel): boolean =>
    !combatant.isOut && combatant.side !== "neutral" && isFirstRowOfActor(combatant);

  function bandEntries(band: Band): BandEntry[] {
    const [first, ...others] = band.filter(fights).flatMap((member) => {
      const model = modelIn(member.actor, FigurantModel);
      return model ? figurantEntry(model, placeOf(member)) : [];
    });
    if (!first) return [];
    const name = bandLabel(band).replace(/ ×\d+$/, "");
    const members = others.map(({ foe }) => foe);
    return [{ id: band[0].bandId, name, habits: first.habits, members: [first.foe, ...members] }];
  }

  const isPartyAssumed = !combat.actors.some((actor) => modelIn(actor, CharacterModel));
  const standIns = isPartyAssumed ? party().filter(({ isOut }) => !isOut) : [];
  const joined = combat.combatants.filter(fights).flatMap((combatant) => {
    const model = modelIn(combatant.actor, CharacterModel);
    return model ? characterEntry(model, placeOf(combatant)) : [];
  });
  return {
    characters: [...joined, ...standIns.map((model) => characterEntry(model, placeOf(null)))],
    bands: combat.bands.flatMap(bandEntries),
    settings: settingsOf(social),
    isPartyAssumed,
  };
}
