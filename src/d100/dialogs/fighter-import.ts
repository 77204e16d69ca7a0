/* Pasting stat blocks, or the encounter generator's download. */
import { signed } from "../../platform/core/numbers";
import { iconPath } from "../../platform/core/system";
import { say, t } from "../../platform/foundry/i18n";
import type { ImportEntry, Importer } from "../../platform/import/importer";
import { guessPortrait } from "../../platform/import/portraits";
import { openImport } from "../../platform/import/window";
import { CHARACTERISTICS } from "../rules/fighter/fighter";
import { bodyOf } from "../rules/fighter/templates";
import type { ReadFighter, ReadWeapon } from "../rules/reading/creature";
import { readFighters } from "../rules/reading/read-fighters";
import { storedFighter, storedWeapons } from "../rules/reading/stored-fighter";

const NOTES_SHOWN = 200;

/** Empty if there is nothing to list. */
const listed = (label: string, parts: readonly string[], separator = ", "): string =>
  parts.length > 0 ? t("BM.Import.labelled", { label, text: parts.join(separator) }) : "";

function figuresOf(fighter: ReadFighter): string {
  const { characteristics, actionPoints, initiative, damageModifier, movement } = fighter;
  const figures = [
    ...CHARACTERISTICS.map(
      (id) => characteristics[id] && `${t(`BM.D100.Characteristic.${id}`)} ${characteristics[id]}`,
    ),
    actionPoints !== null && t("BM.Import.Fighters.actionPoints", { value: actionPoints }),
    initiative !== null && t("BM.Import.Fighters.initiative", { value: signed(initiative) }),
    damageModifier && t("BM.Import.Fighters.damageModifier", { value: damageModifier }),
    movement && t("BM.Import.Fighters.movement", { value: movement }),
  ];
  return figures.filter(Boolean).join(" · ");
}

function weaponText({ name, damage, size, traits }: ReadWeapon): string {
  const words = [t(`BM.D100.Size.${size}`), ...traits.map((trait) => t(`BM.D100.Trait.${trait}`))];
  return `${name} ${damage} (${words.join(", ")})`;
}

function factsOf(fighter: ReadFighter): string[] {
  const { skills, styles, weapons, locations, abilities, notes } = fighter;
  const totals = [...styles, ...skills].map(({ name, value }) => `${name} ${value}`.trim());
  const body = locations.map(({ name, armour, hitPoints }) => `${name} ${armour}/${hitPoints}`);
  const noted = notes.length > NOTES_SHOWN ? `${notes.slice(0, NOTES_SHOWN)}…` : notes;
  return [
    figuresOf(fighter),
    listed(t("BM.Import.Fighters.skills"), totals),
    listed(t("BM.Import.Fighters.weapons"), weapons.map(weaponText)),
    listed(t("BM.Import.Fighters.locations"), body),
    listed(t("BM.Import.Fighters.abilities"), abilities),
    listed(t("BM.Import.Fighters.notes"), noted.split("\n").filter(Boolean), " · "),
  ].filter(Boolean);
}

function entryOf(fighter: ReadFighter): ImportEntry {
  const items = storedWeapons(fighter).map(({ name, ...system }) => ({
    type: "d100Weapon",
    name,
    img: iconPath(system.traits.includes("natural") ? "monster-grasp" : "gladius"),
    system,
  }));
  const system = { ...storedFighter(fighter) };
  const isBeast = bodyOf(system.locations) !== "humanoid";
  const img =
    guessPortrait(fighter.name, isBeast ? [] : items) ?? (isBeast && iconPath("bestial-fangs"));
  return {
    line: fighter.line,
    count: 1,
    actor: { type: "fighter", name: fighter.name, ...(img && { img }), system, items },
    facts: factsOf(fighter),
    assumptions: fighter.assumptions.map(({ message }) => say(message)),
  };
}

const fighterImporter = (): Importer => ({
  texts: {
    title: t("BM.Import.Fighters.title"),
    hint: t("BM.Import.Fighters.hint"),
    example: t("BM.Import.Fighters.example"),
    folder: t("BM.Import.Fighters.folder"),
  },
  read(text) {
    const { fighters, problems } = readFighters({ text });
    return { entries: fighters.map(entryOf), problems };
  },
});

export const openFighterImport = (): Promise<void> => openImport(fighterImporter);
