/* Keeping cards true when the god-weapon items that they name become actors. */
import { isSame, type Data } from "../../platform/core/data";
import { parentOf, uuidOf } from "../../platform/core/uuid";
import { leasedStore } from "../../platform/engine/relay/leader";
import { readCard } from "../../platform/engine/transactions/card-record";
import { changesOf } from "../../platform/engine/transactions/plan";
import type { Write } from "../../platform/engine/transactions/store";
import { cardUpdate } from "../../platform/engine/transactions/writing";
import { t } from "../../platform/foundry/i18n";
import { findModel } from "../../platform/models/lookup";
import { FluidCard } from "../exal/fluid-card";
import { ExchangeCard } from "../rolls/exchange-card";
import { exchangeAs } from "../rules/rolling/exchange-kinds";
import type { PowerUse } from "../rules/rolling/power-effects";
import { formerPowerOf } from "./god-weapon-item";
import { rewriteChanges, type MigratedWeapon, type StepContext } from "./god-weapon-steps";

type Weapons = Map<string, MigratedWeapon>;

/** The `use` for a power's card that read its text from the item. */
function formerUse({ actor, power: id }: ExchangeCard, weapons: Weapons): PowerUse | null {
  const power = [...weapons]
    .filter(([uuid]) => parentOf(uuid) === actor)
    .map(([, { item }]) => formerPowerOf(item, id))
    .find((found) => found);
  if (!power) return null;
  return {
    description: String(power.description),
    feedsExal: power.kind !== "permanent",
    targets: [],
    effects: [],
    augmentations: [],
    bought: [],
    restored: [],
  };
}

/** The fields of a card, besides its steps, that rested on an item. */
function contentUpdate(uuid: string, weapons: Weapons): Data {
  const card = findModel(uuid, ExchangeCard);
  const use = card && exchangeAs(card, "power")?.use === null ? formerUse(card, weapons) : null;
  return use ? { use } : {};
}

/** `value`, with the links to what a Brèche has let in pointed at the new actors. */
function relinked<T>(value: T, card: string, weapons: Weapons): T {
  let text = JSON.stringify(value);
  for (const { uuid } of findModel(card, FluidCard)?.born ?? []) {
    const weapon = weapons.get(uuid);
    if (weapon) text = text.replaceAll(uuid, uuidOf("Actor", weapon.id));
  }
  // Only a UUID has changed in it.
  return JSON.parse(text) as T;
}

/**
 * Rewrites the cards that name these items; `weapons` is keyed by item UUID. Steps are read from last to first across
 * all cards, since a gift tells which UUID the weapon had in earlier steps.
 */
export async function rewriteCards(weapons: Weapons, nameOf: StepContext["nameOf"]): Promise<void> {
  const unnamed = { aspect: t("TYPES.Item.aspect"), power: t("TYPES.Item.power") };
  const cards = leasedStore.cards().flatMap((uuid) => readCard(leasedStore, uuid) ?? []);
  const lastFirst = cards
    .flatMap(({ steps }) => steps)
    .sort((a, b) => a.at - b.at)
    .reverse();
  const rewritten = new Map(
    lastFirst.flatMap((step) => {
      const recorded = changesOf(step);
      const changes = rewriteChanges(recorded, { weapons, nameOf, unnamed });
      return isSame(changes, recorded)
        ? []
        : [[step, { ...step, changes: JSON.stringify(changes) }] as const];
    }),
  );

  const writes = cards.flatMap(({ uuid, steps }): Write[] => {
    const fields = contentUpdate(uuid, weapons);
    if (steps.some((step) => rewritten.has(step))) {
      fields.steps = relinked(
        steps.map((step) => rewritten.get(step) ?? step),
        uuid,
        weapons,
      );
      const born = findModel(uuid, FluidCard)?._source.born;
      if (born) fields.born = relinked(born, uuid, weapons);
    }
    if (Object.keys(fields).length === 0) return [];
    return [{ op: "update", uuid, update: cardUpdate(leasedStore, uuid, [], fields) }];
  });
  if (writes.length > 0) await leasedStore.write(writes, { more: false });
}
