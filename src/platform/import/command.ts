import * as v from "valibot";
import { dispositionOf } from "../actors/sides";
import { SIDES } from "../core/sides";
import { addRows, makeCopies, namesInUse, type Newcomer } from "../combat/joining";
import { CombatModel } from "../combat/models";
import type { Data } from "../core/data";
import { LIMITS } from "../core/limits";
import { sum } from "../core/numbers";
import { phrase, refuse } from "../core/refusal";
import { idOf, uuidOf } from "../core/uuid";
import { defineCommand } from "../engine/commands/command";
import type { CommandDraft } from "../engine/commands/command-draft";
import { booleanInput, textInput, wholeInput } from "../engine/commands/inputs";
import { dataOf } from "../foundry/adapter";
import { requireModel } from "../models/lookup";
import { rulesetNamed, worldRuleset } from "../models/rulesets";
import { countToJoin, dismissSurplus } from "./head-count";
import type { ImportEntry } from "./importer";

type Counted = Pick<ImportEntry, "count"> & { actor: { name: string; items: unknown[] } };

const copiesOf = ({ count }: Counted): number => (count > 1 ? count : 0);

/** A card holds all that an import creates, for its undo. */
export function checkImportSize(entries: readonly Counted[], joins: boolean): void {
  const crowded = entries.find(({ count }) => count > LIMITS.copies);
  if (joins && crowded) refuse("import.bigBand", { name: crowded.actor.name, max: LIMITS.copies });
  const rows = sum(entries.map(({ count }) => count));
  if (joins && rows > LIMITS.targets) refuse("import.crowd", { count: rows, max: LIMITS.targets });
  const count = sum(
    entries.map((entry) => (1 + entry.actor.items.length) * (joins ? 1 + copiesOf(entry) : 1)),
  );
  if (count > LIMITS.importDocuments)
    refuse("import.tooMuch", { count, max: LIMITS.importDocuments });
}

/** The id of the actors' folder of that name, which is created if there is none. */
function folderNamed(draft: CommandDraft, name: string): string {
  const known = game.folders.find((folder) => folder.type === "Actor" && folder.name === name);
  if (!known) return idOf(draft.create("Folder", { name, type: "Actor" }));
  draft.dependOn(known.uuid);
  return known.id;
}

const described = {
  type: v.string(),
  name: v.pipe(textInput, v.nonEmpty()),
  img: v.optional(v.string()),
  system: v.record(v.string(), v.unknown()),
};

const entryInput = v.object({
  /** Chosen by the sender, so that an entry which is sent again is not created twice. */
  id: v.pipe(v.string(), v.regex(/^[a-zA-Z0-9]{16}$/)),
  count: wholeInput("BM.Join.copies", 1, LIMITS.importEntries),
  actor: v.object({
    ...described,
    side: v.optional(v.picklist(SIDES)),
    items: v.array(v.object(described)),
  }),
});

type Entry = v.InferOutput<typeof entryInput>;

/** Creates an entry's actor, and returns its data. */
function createActor(
  draft: CommandDraft,
  { id, actor: { side, ...actor } }: Entry,
  folder: string,
): Data {
  const items = actor.items.map((item) => ({ ...item, _id: draft.newId() }));
  const prototypeToken = {
    ...(actor.img && { texture: { src: actor.img } }),
    ...(side && { disposition: dispositionOf(side) }),
  };
  const data = { ...actor, prototypeToken, items, folder, _id: id };
  draft.create("Actor", data, undefined, id);
  return data;
}

/** With `joins`, they enter `combat`, or a new one: as copies if there are several of one. Those created earlier join or leave, to match their count. */
export const importActors = defineCommand(
  "importActors",
  {
    by: "gm",
    input: {
      entries: v.array(entryInput),
      folder: v.object({ name: textInput }),
      joins: booleanInput,
      combat: textInput,
      hidden: booleanInput,
    },
  },
  (draft, { joins, ...input }) => {
    const combat = joins && input.combat ? requireModel(input.combat, CombatModel) : null;
    const rows = combat?.parent.turns ?? [];
    const isNew = ({ id }: Entry): boolean => !draft.exists(uuidOf("Actor", id));
    const entries = input.entries.filter(
      (entry) => isNew(entry) || (joins && countToJoin(entry, rows) !== 0),
    );
    if (entries.length === 0) return;
    checkImportSize(entries, joins);
    const ruleset = combat ? rulesetNamed(combat.ruleset) : worldRuleset();
    const count = entries.filter(isNew).length;
    const folder =
      count > 0 ? folderNamed(draft, input.folder.name || refuse("import.noFolder")) : "";
    const newcomers: Newcomer[] = [];

    for (const entry of entries) {
      const { id, actor } = entry;
      const fits =
        actor.type in ruleset.actors && actor.items.every(({ type }) => type in ruleset.items);
      if (!fits) refuse("wrongKind");
      const earlier = game.actors.get(id);
      if (earlier) draft.dependOn(earlier.uuid);
      const data = earlier ? dataOf(earlier) : createActor(draft, entry, folder);
      if (!joins) continue;
      const missing = countToJoin(entry, rows);
      if (missing <= 0) continue;
      const taken = namesInUse(combat, newcomers);
      if (copiesOf(entry)) newcomers.push(...makeCopies(draft, data, missing, taken));
      else newcomers.push({ actorId: id, name: earlier?.name ?? actor.name });
    }

    if (count > 0)
      draft.notice(phrase("BM.Import.created", { count, folder: input.folder.name }), {
        for: "gm",
      });
    if (joins && combat) dismissSurplus(draft, combat, entries);
    if (newcomers.length === 0) return;
    addRows(draft, combat, newcomers, input.hidden);
    draft.notice(phrase("BM.Import.joined", { count: newcomers.length }), { for: "gm" });
  },
);
