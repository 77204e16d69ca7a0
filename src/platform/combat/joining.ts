/* Joining a fight with no token. */
import * as v from "valibot";
import { nextNames } from "../actors/rules/namesakes";
import type { Data } from "../core/data";
import { checkCount, LIMITS } from "../core/limits";
import { sum } from "../core/numbers";
import { phrase, refuse } from "../core/refusal";
import { idOf, uuidOf } from "../core/uuid";
import { defineCommand } from "../engine/commands/command";
import type { CommandDraft } from "../engine/commands/command-draft";
import { booleanInput, textInput, wholeInput } from "../engine/commands/inputs";
import { dataOf } from "../foundry/adapter";
import { t } from "../foundry/i18n";
import { ActorModel } from "../models/base";
import { COPIES_FOLDER, copyData, stemOfCopies } from "../models/copies";
import { requireModel } from "../models/lookup";
import { rulesetNamed, worldRuleset } from "../models/rulesets";
import { nameOf, standsFor } from "../secrecy/knowledge";
import { CombatModel } from "./models";
import { rulesOf } from "./ruleset";

export interface Newcomer {
  actorId: string;
  name: string;
}

export function namesInUse(combat: CombatModel | null, newcomers: Newcomer[]): string[] {
  const named = [...game.actors, ...(combat?.parent.turns ?? []), ...newcomers];
  return named.map(({ name }) => name ?? "");
}

/** Creates numbered copies of an actor. `original` is its data, so it may be an actor that the same command creates. */
export function makeCopies(
  draft: CommandDraft,
  original: Data,
  count: number,
  taken: string[],
): Newcomer[] {
  const folder = uuidOf("Folder", COPIES_FOLDER);
  if (draft.exists(folder)) draft.dependOn(folder);
  else
    draft.create("Folder", { name: t("BM.Join.folder"), type: "Actor" }, undefined, COPIES_FOLDER);
  return nextNames(stemOfCopies(original), count, taken).map((name) => {
    const uuid = draft.create("Actor", copyData(original, name));
    return { actorId: idOf(uuid), name };
  });
}

/** Creates a combat. With no `scene`, it goes on whatever picture the GM shows. */
export function createCombatOf(
  draft: CommandDraft,
  combatants: Data[],
  { scene, system }: { scene?: string | null; system?: Data } = {},
): void {
  const { id: ruleset } = worldRuleset();
  const [mode] = rulesOf({ ruleset }).modes;
  draft.create("Combat", {
    active: true,
    ...(scene && { scene }),
    system: { ruleset, mode, ...system },
    combatants: combatants.map((combatant) => ({ ...combatant, _id: draft.newId() })),
  });
}

/** Adds a row for each newcomer to `combat`, or to a new combat if that is null. */
export function addRows(
  draft: CommandDraft,
  combat: CombatModel | null,
  newcomers: Newcomer[],
  hidden: boolean,
): void {
  // A row holds its name, as it may be created before its copy is.
  const combatants = newcomers.map((newcomer) => ({ ...newcomer, hidden }));
  if (combat) for (const data of combatants) draft.create("Combatant", data, combat.parent);
  else createCombatOf(draft, combatants);
}

const entrant = v.object({
  actor: v.string(),
  /** With none, the actor joins as itself. */
  copies: v.optional(wholeInput("BM.Join.copies", 0, LIMITS.copies), 0),
});

/** Adds actors, or copies of them, to a fight with no token. With no `combat`, it creates one. */
export const addToCombat = defineCommand(
  "addToCombat",
  { by: "gm", input: { combat: textInput, actors: v.array(entrant), hidden: booleanInput } },
  (draft, input) => {
    if (input.actors.length === 0) refuse("nobodyJoins");
    checkCount("actors", sum(input.actors.map(({ copies }) => copies || 1)), LIMITS.targets);
    const combat = input.combat ? requireModel(input.combat, CombatModel) : null;
    const ruleset = combat ? rulesetNamed(combat.ruleset) : worldRuleset();
    const rows = combat?.parent.turns ?? [];
    const newcomers: Newcomer[] = [];

    for (const { actor: uuid, copies } of input.actors) {
      const { parent: actor, hasBody } = requireModel(uuid, ActorModel);
      if (actor.token || !hasBody || !(actor.type in ruleset.actors)) refuse("wrongKind");
      const name = nameOf(actor);
      const isThere =
        rows.some((row) => standsFor(row, actor)) ||
        newcomers.some(({ actorId }) => actorId === actor.id);
      if (copies > 0) {
        const taken = namesInUse(combat, newcomers);
        // Any right over a hidden copy would put it in the players' list of actors.
        const original = { ...dataOf(actor), ...(input.hidden && { ownership: { default: 0 } }) };
        newcomers.push(...makeCopies(draft, original, copies, taken));
        draft.notice(phrase("BM.Join.copiesAdded", { name, copies }), { for: "gm" });
      } else if (!isThere) {
        newcomers.push({ actorId: idOf(uuid), name: actor.name });
        draft.notice(phrase("BM.Join.added", { name }), { for: "gm" });
      }
    }

    addRows(draft, combat, newcomers, input.hidden);
  },
);
