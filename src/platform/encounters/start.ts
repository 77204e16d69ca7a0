/* Starting an encounter: its members and the party get their rows, and the place its aspects. */
import * as v from "valibot";
import { usualSide } from "../actors/sides";
import { changeMode } from "../combat/controls";
import { createCombatOf } from "../combat/joining";
import { CombatModel, type CombatantModel } from "../combat/models";
import { rulesOf } from "../combat/ruleset";
import type { Data } from "../core/data";
import { phrase, refuse } from "../core/refusal";
import { idOf } from "../core/uuid";
import { defineCommand } from "../engine/commands/command";
import { textInput } from "../engine/commands/inputs";
import { activeScene, NO_SCENE } from "../foundry/scenes";
import { originalIdOf } from "../models/copies";
import { requireModel } from "../models/lookup";
import { worldRuleset } from "../models/rulesets";
import { standsFor } from "../secrecy/knowledge";
import { arrive, arriveAsItIs, surpriseActor, type Staging } from "./arrivals";
import { encounterIn, foundMembers, missingNames, partyAgainst, type FoundMember } from "./members";
import type { Encounter } from "./rules/encounter";
import { encounterRules } from "./ruleset";

const marksRows = (): boolean => rulesOf({ ruleset: worldRuleset().id }).marksSurprise ?? false;

const rowsOfKin = ({ combat }: Staging, actor: Actor): CombatantModel[] =>
  combat?.combatants.filter((row) => row.actor && originalIdOf(row.actor) === actor.id) ?? [];

/** A band shares its side and its surprise, so a member who differs from its kin forms another. */
function bandOf(staging: Staging, member: FoundMember): string {
  const { actor, side, surprised } = member;
  const [first = member] = [
    ...rowsOfKin(staging, actor).filter(({ band }) => !band),
    ...staging.members.filter((other) => other.actor === actor),
  ];
  const isAlike = first.side === side && first.surprised === surprised;
  return isAlike ? "" : staging.draft.newId();
}

/** One who comes as itself has only one row, however many times the encounter is started. */
function isThere({ combat, arrived }: Staging, { actor, count }: FoundMember): boolean {
  if (count !== null) return false;
  const hasRow = combat?.parent.turns.some((row) => standsFor(row, actor)) ?? false;
  return hasRow || arrived.some(({ actorId, tokenId }) => actorId === actor.id && !tokenId);
}

async function memberRows(staging: Staging): Promise<Data[]> {
  const rows: Data[] = [];
  for (const member of staging.members) {
    if (isThere(staging, member)) continue;
    const { actor, side, hidden } = member;
    const system = {
      band: bandOf(staging, member),
      chosenSide: side === usualSide(actor) ? "" : side,
      surprised: member.surprised && marksRows(),
    };
    const arrivals = await arrive(staging, member);
    staging.arrived.push(...arrivals);
    rows.push(...arrivals.map((arrival) => ({ ...arrival, hidden, system })));
  }
  return rows;
}

/** The party joins, unless some of it has already: the GM has then chosen who is there. */
function partyRows(staging: Staging, surprised: boolean): Data[] {
  const party = partyAgainst(staging.members);
  const present = party.flatMap((actor) => rowsOfKin(staging, actor));
  for (const row of surprised ? present : []) {
    if (marksRows()) staging.draft.edit(row).surprised = true;
    if (row.actor) surpriseActor(staging.draft, row.actor);
  }
  if (present.length > 0) return [];
  const system = { surprised: surprised && marksRows() };
  return party.map((actor) => ({ ...arriveAsItIs(staging, actor, surprised), system }));
}

function fillCombat(
  { draft, combat, landing }: Staging,
  rows: Data[],
  { debate }: Encounter,
): void {
  const { debateMode: mode } = encounterRules();
  if (!combat) {
    const system = debate ? { mode, stake: debate.stake } : {};
    return createCombatOf(draft, rows, { scene: landing?.scene.id, system });
  }
  for (const row of rows) draft.create("Combatant", row, combat.parent);
  if (debate && mode) changeMode(draft, combat, mode);
  if (debate?.stake) draft.edit(combat).stake = debate.stake;
}

const point = v.object({ x: v.number(), y: v.number() });
const mapInput = v.object({
  scene: v.string(),
  level: textInput,
  places: v.array(v.array(point)),
});

/** Adds an encounter to `combat`, or to a new one: as tokens at the places of `map`, or else with none. */
export const startEncounter = defineCommand(
  "startEncounter",
  {
    by: "gm",
    input: { text: v.string(), name: textInput, combat: textInput, map: v.optional(mapInput) },
  },
  async (draft, { text, name, map, ...input }) => {
    const encounter = encounterIn(text);
    const missing = missingNames(encounter);
    // Those in sight are numbered first: a gap in their numbers would tell of the others.
    const members = foundMembers(encounter).sort((a, b) => Number(a.hidden) - Number(b.hidden));
    if (members.length === 0) refuse("encounter.allGone", { names: missing.join(", ") });
    const combat = input.combat ? requireModel(input.combat, CombatModel) : null;
    if (combat && combat.ruleset !== worldRuleset().id) refuse("wrongKind");
    const landing = map
      ? { ...map, scene: game.scenes.get(idOf(map.scene)) ?? refuse("documentGone") }
      : null;

    const staging: Staging = { draft, combat, landing, members, arrived: [] };
    const rows = await memberRows(staging);
    if (rows.length === 0) refuse("encounter.alreadyThere");
    fillCombat(staging, [...partyRows(staging, encounter.isPartySurprised), ...rows], encounter);
    const place = landing?.scene.uuid ?? combat?.sceneUuid ?? activeScene()?.uuid ?? NO_SCENE;
    for (const aspect of encounter.aspects) encounterRules().aspects?.add(draft, place, aspect);

    draft.notice(phrase("BM.Encounter.started", { name, count: rows.length }), { for: "gm" });
    for (const gone of missing)
      draft.notice(phrase("BM.Encounter.missing", { name: gone }), { for: "gm" });
  },
);
