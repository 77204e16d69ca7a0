/* Those who could take up a fallen god-weapon. */
import { faceOf, type FaceView } from "../../platform/cards/faces";
import { say } from "../../platform/foundry/i18n";
import { findModel, owns } from "../../platform/models/lookup";
import { candidatesView } from "../../platform/targeting/candidates";
import { CharacterModel, party } from "../actors/character";
import { FigurantModel } from "../actors/figurant";
import type { MetalActor } from "../actors/metal-actor";
import type { GodWeaponModel } from "../god-weapons/model";

interface TakerView {
  uuid: string;
  name: string;
  face: FaceView;
  /** Whether it would be their second god-weapon, which the GM must allow. */
  isBearer: boolean;
}

export interface TakersView {
  characters: TakerView[];
  figurants: TakerView[];
}

const canTakeUp = (model: MetalActor): boolean =>
  !model.isHelpless && model.state !== "fled" && !model.isUnseen;

/** A player takes up a weapon with their own character, or picks any of the party for a weapon that they play. */
export const mayChoose = (user: User, weapon: GodWeaponModel, taker: MetalActor): boolean =>
  owns(user, taker.parent) ||
  (owns(user, weapon.parent) && party().some((member) => member === taker));

const takerView = ({ uuid, name, isBearer }: MetalActor): TakerView => ({
  uuid,
  name: say(name),
  face: faceOf(name),
  isBearer,
});

/** Whom `game.user` may pick: the party, then for the GM those in sight of the `fallen`. */
export function takersView(weapon: GodWeaponModel, fallen: string): TakersView {
  const near = game.user.isGM ? candidatesView({ around: fallen }).near : [];
  const nearCharacters = near.flatMap(({ uuid }) => findModel(uuid, CharacterModel) ?? []);
  const figurants = near.flatMap(({ uuid }) => findModel(uuid, FigurantModel) ?? []);
  return {
    characters: [...new Set([...party(), ...nearCharacters])]
      .filter((model) => canTakeUp(model) && mayChoose(game.user, weapon, model))
      .map(takerView),
    figurants: figurants.filter(canTakeUp).map(takerView),
  };
}
