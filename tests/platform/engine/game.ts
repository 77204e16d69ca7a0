/** A small game on the real engine, with Métal's rule for a hit. */
import { untilNotOvertaken } from "../../../src/platform/engine/transactions/rivals";
import { refuse } from "../../../src/platform/core/refusal";
import { Draft } from "../../../src/platform/engine/transactions/draft";
import { transact } from "../../../src/platform/engine/transactions/transaction";
import { draftUndo, stepsToUndo } from "../../../src/platform/engine/transactions/undo";
import { metal } from "../../../src/rules";
import { ALICE, BOB, MemoryWorld } from "./memory-store";

export const [RAGNAR, YSOLDE, GUARD] = ["Actor.ragnar", "Actor.ysolde", "Actor.guard"];
export const AXE = `${RAGNAR}.Item.axe`;

const actor = (name, owner?) => ({
  name,
  owner,
  system: {
    effort: 10,
    fatigue: 0,
    state: "standing",
    motto: "",
    wounds: [],
    ledger: [],
    coins: 1000,
    rows: [],
  },
});

export const newWorld = () =>
  new MemoryWorld({
    [RAGNAR]: actor("Ragnar", ALICE.id),
    [YSOLDE]: actor("Ysolde", BOB.id),
    [GUARD]: actor("Guard"),
    [AXE]: { name: "Axe", system: {} },
  });

const edit = (draft, uuid) => draft.source(uuid).system;

function post(draft, sender, system = {}) {
  draft.followNewCard(system);
  return { kind: "newCard", message: { author: sender.id, system } };
}

function strike(draft, hit) {
  const data = edit(draft, hit.actor);
  if (data.state === "dead") refuse("alreadyDead");
  const { effort, fatigue, overrun, state } = metal.hitCharacter({
    ...data,
    rupture: 6,
    damage: hit.damage,
  });
  Object.assign(data, { effort, fatigue }, state !== "standing" && { state });
  if (overrun) data.wounds.push({ id: `${draft.id}-${hit.id}`, overrun });
  hit.applied = true;
}

const hitsOn = (targets, damage) =>
  targets.map((uuid) => ({ id: uuid.slice(6), actor: uuid, damage, applied: false }));

/** Each changes the draft, and says where the command is recorded. */
const COMMANDS = {
  damage({ draft, sender }, { targets, damage }) {
    const hits = hitsOn(targets, damage);
    const recording = post(draft, sender, { hits });
    for (const hit of hits) draft.forTarget(hit.id, () => strike(draft, hit));
    return recording;
  },
  attack: ({ draft, sender }, { targets, damage }) =>
    post(draft, sender, { hits: hitsOn(targets, damage) }),
  apply({ draft }, { card, only }) {
    const { hits = [], cancelled } = edit(draft, card);
    const ready = hits.filter(({ applied, id }) => !applied && (!only || id === only));
    if (cancelled || ready.length === 0) refuse("nothingToApply");
    for (const hit of ready) draft.forTarget(hit.id, () => strike(draft, hit));
    return { kind: "step", card };
  },
  newScene({ draft, sender }, { targets }) {
    for (const data of targets.map((uuid) => edit(draft, uuid)))
      data.effort = Math.max(0, 10 - data.fatigue);
    return post(draft, sender);
  },
  act({ draft, sender }, { actor: uuid }) {
    draft.appendTo({ parent: { uuid } }).ledger.push({ id: draft.id });
    return post(draft, sender);
  },
  /** With no card, as a typed value is. */
  set({ draft }, { uuid, field, value, effort }) {
    edit(draft, uuid)[field] = value;
    if (effort) edit(draft, uuid).effort = effort;
    return { kind: "none" };
  },
  /** Writes one row of a list, as a sheet does. */
  row({ draft }, { actor: uuid, row, text }) {
    const { rows } = edit(draft, uuid);
    const known = rows.find(({ id }) => id === row);
    if (known) known.text = text;
    else rows.push({ id: row, text });
    return { kind: "none" };
  },
  /** A paid roll: it counts from a value, and adds to the list that sheets edit. */
  pay({ draft, sender }, { actor: uuid, cost }) {
    const data = edit(draft, uuid);
    data.coins -= cost;
    data.rows.push({ id: draft.id, text: "paid" });
    return post(draft, sender);
  },
  /** Counts with no card, as a token's bar does. */
  spend({ draft }, { actor: uuid, cost }) {
    edit(draft, uuid).coins -= cost;
    return { kind: "none" };
  },
  tire({ draft }, { actor: uuid }) {
    edit(draft, uuid).fatigue += 1;
    return { kind: "none" };
  },
  /** Refuses once it has run. */
  tireFresh({ draft }, { targets: [uuid] }) {
    if (edit(draft, uuid).fatigue++ > 0) refuse("tooExhausted");
    return { kind: "none" };
  },
  forge({ draft, sender }, { actor: uuid }) {
    if (!draft.exists(uuid)) refuse("documentGone");
    draft.create("Item", { name: "Sword" }, { uuid }, `sword${draft.id}`);
    return post(draft, sender);
  },
  give({ draft, sender, store }, { item, to }) {
    const given = draft.create("Item", store.readWhole(item), { uuid: to }, "axe");
    draft.transfer({ from: [item], to: [given] });
    draft.delete({ uuid: item });
    return post(draft, sender);
  },
  take({ draft, sender, store }, { to }) {
    if (!draft.exists(AXE)) refuse("documentGone");
    return COMMANDS.give({ draft, sender, store }, { item: AXE, to });
  },
  undo: ({ draft, sender, store }, request) =>
    draftUndo(store, draft, sender, { along: [], ...request }),
};

/** The commands that their sender's tab rehearses. */
export const KINDS = { row: "set", pay: "roll" };

/** `rolled`, in the input, marks the command as having rolled dice. */
export function transactionOf(store, sender, { id, name, input }) {
  const draft = new Draft(store, id);
  const run = () => ({
    recording: COMMANDS[name]({ draft, sender, store }, input),
    rolled: input.rolled,
  });
  const named = Object.values(input).filter((value) => typeof value === "string");
  return { command: name, sender, draft, named, run };
}

/** Runs a command as a queue does. */
export const runCommand = (store, sender, command) =>
  untilNotOvertaken(store, () => transact(store, transactionOf(store, sender, command)));

/** The ids of the later commands that an undo would name. */
export const laterCommands = (store, card, choice = {}) => [
  ...new Set(stepsToUndo(store, card, choice).resting.map(({ step }) => step.id)),
];

/** The data of every actor and item. */
export function stateOf(world) {
  const documents = [...world.documents].filter(([uuid]) => uuid.startsWith("Actor."));
  return Object.fromEntries(documents.map(([uuid, { system }]) => [uuid, structuredClone(system)]));
}
