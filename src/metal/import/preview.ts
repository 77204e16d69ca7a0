/* What the import window says of a figurant. */
import { signed } from "../../platform/core/numbers";
import { t } from "../../platform/foundry/i18n";
import type { Choice, Picks } from "../../platform/import/importer";
import { conditionSummary } from "../conditions/labels";
import { isWeapon, type Gear, type Guess } from "../rules/reading/catalogue";
import type { FigurantWeapon, ReadFigurant } from "../rules/reading/figurant";
import { withModels } from "../rules/reading/gear";
import { attacksWithSpeciality } from "../rules/reading/stance";

const labelled = (label: string, text: string): string => t("BM.Import.labelled", { label, text });

function weaponFact({ name, menace, cover, inflicts }: FigurantWeapon): string {
  const weapon = t("BM.Import.Figurants.weapon", { name, menace, cover });
  return inflicts ? `${weapon} + ${inflicts.name} (${conditionSummary(inflicts)})` : weapon;
}

export function factsOf(figurant: ReadFigurant, armourName = t("TYPES.Item.armour")): string[] {
  const { value, dramaticBonus, armour, speciality, extra, side, weapons } = figurant;
  const figures = [
    `${t("BM.Field.value")} ${value}`,
    dramaticBonus > 0 && `${t("BM.Field.dramaticBonus")} ${signed(dramaticBonus)}`,
    armour > 0 && `${armourName} ${armour}`,
    speciality && labelled(t("BM.Rank.speciality"), speciality),
    extra && labelled(t("BM.Rank.extra"), extra),
    side && t("BM.Side.is", { side: t(`BM.Side.${side}`) }),
  ];
  const arms = weapons.map(weaponFact).join(" · ") || t("BM.Import.Figurants.unarmed");
  return [figures.filter(Boolean).join(" · "), arms];
}

export function assumptionsOf(figurant: ReadFigurant): string[] {
  const unknown = figurant.weapons.filter(({ catalogueId }) => !catalogueId);
  const namesOf = (weapons: FigurantWeapon[]): string => weapons.map(({ name }) => name).join(", ");
  const melee = namesOf(unknown.filter(({ projectile }) => !projectile));
  const shot = namesOf(unknown.filter(({ projectile }) => projectile));
  const { speciality } = figurant;
  return [
    melee && t("BM.Import.Figurants.melee", { names: melee }),
    shot && t("BM.Import.Figurants.projectile", { names: shot }),
    attacksWithSpeciality(figurant) ? t("BM.Import.Figurants.attacks", { speciality }) : "",
  ].filter(Boolean);
}

const keyOf = ({ name }: ReadFigurant, { typed }: Guess): string => `${name}/${typed}`;

const pickedModel = (figurant: ReadFigurant, guess: Guess, picks: Picks): Gear | undefined =>
  guess.models.find(({ id }) => id === picks.get(keyOf(figurant, guess))) ?? guess.models[0];

export const withPicks = (figurant: ReadFigurant, picks: Picks): ReadFigurant =>
  withModels(figurant, (guess) => pickedModel(figurant, guess, picks));

function modelLabel(model: Gear, { keeps }: Guess): string {
  if (keeps.includes("figures")) return model.name;
  return `${model.name} ${isWeapon(model) ? `${model.menace}/${model.cover}` : model.protection}`;
}

export function choicesOf(figurant: ReadFigurant, picks: Picks): Choice[] {
  const guesses = [...figurant.weapons.map(({ guess }) => guess), figurant.armourGuess];
  return guesses
    .filter((guess) => guess !== undefined)
    .map((guess) => ({
      key: keyOf(figurant, guess),
      label: t("BM.Import.Figurants.model", { text: guess.typed }),
      options: guess.models.map((model) => ({
        id: model.id ?? "",
        label: modelLabel(model, guess),
        isPicked: model === pickedModel(figurant, guess, picks),
      })),
    }));
}
