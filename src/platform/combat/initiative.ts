import * as v from "valibot";
import { phrase } from "../core/refusal";
import { defineCommand } from "../engine/commands/command";
import type { CommandDraft } from "../engine/commands/command-draft";
import { modelIn, requireModel } from "../models/lookup";
import { isUnseen, nameOf } from "../secrecy/knowledge";
import { CombatantModel, CombatModel } from "./models";
import { byInitiative, type Initiative } from "./rules/cycle";
import { eventsOf } from "./ruleset";

export interface OrderKey extends Initiative {
  id: string;
  name: string;
}

export const orderKeyOf = (combatant: Combatant): OrderKey => ({
  id: combatant.id ?? "",
  // The row's own `name` is as old as its last preparation, which differs from tab to tab.
  name: combatant.token?.name ?? combatant.actor?.name ?? "",
  value: combatant.initiative ?? Number.MIN_SAFE_INTEGER,
  tiebreak: modelIn(combatant, CombatantModel)?.tiebreak ?? 0,
});

/** Every tab must sort alike, whatever its language. */
const NAMES = new Intl.Collator("fr", { numeric: true });

export const byOrderKey = (a: OrderKey, b: OrderKey): number =>
  byInitiative(a, b) || NAMES.compare(a.name, b.name) || (a.id < b.id ? -1 : 1);

const NO_INITIATIVE: Initiative = { value: 0, tiebreak: 0 };

export function giveInitiative(
  draft: CommandDraft,
  combatants: readonly CombatantModel[],
  { value, tiebreak }: Initiative,
): void {
  for (const combatant of combatants) {
    draft.source(combatant.parent.uuid).initiative = value;
    draft.edit(combatant).tiebreak = tiebreak;
  }
}

/** Works out the initiative of a band: the best of its members', which they all take. */
export async function setInitiative(
  draft: CommandDraft,
  band: readonly CombatantModel[],
): Promise<Initiative> {
  const keys: OrderKey[] = [];
  for (const member of band.filter(({ actor }) => actor)) {
    const events = eventsOf(member.combat);
    const initiative = await events.initiative(draft, member);
    keys.push({ ...orderKeyOf(member.parent), ...initiative });
  }
  const { value, tiebreak } = keys.sort(byOrderKey)[0] ?? NO_INITIATIVE;
  giveInitiative(draft, band, { value, tiebreak });
  return { value, tiebreak };
}

/** Gives latecomers their initiative. */
export const join = defineCommand(
  "join",
  { by: "gm", input: { combat: v.string() } },
  async (draft, input) => {
    const combat = requireModel(input.combat, CombatModel);
    if (!combat.isStarted) return;
    for (const band of combat.bands) {
      const newcomers = band.filter(({ parent }) => parent.initiative === null);
      const veteran = band.find(({ parent }) => parent.initiative !== null);
      if (veteran) giveInitiative(draft, newcomers, orderKeyOf(veteran.parent));
      else await setInitiative(draft, band);
      const [first, ...others] = newcomers.filter(({ parent }) => !isUnseen(parent));
      if (!first?.parent.actor) continue;
      const names = { name: nameOf(first.parent.actor), count: others.length + 1 };
      draft.notice(phrase(others.length > 0 ? "BM.Band.arrived" : "BM.Notice.joined", names), {
        for: "everyone",
      });
    }
    // Dice for a hidden combatant would give it away.
    if (draft.lines.length === 0) draft.rolls.length = 0;
  },
);
