import { describe, expect, test } from "vitest";
import { metalMigrations } from "../../../src/metal/migrations/steps";
import { FORMAT_VERSION } from "../../../src/platform/core/system";
import {
  migrateOverrides,
  migrateSceneFlags,
  migrateSystem,
} from "../../../src/platform/migrations/migrate";
import type { MigrationStep } from "../../../src/platform/migrations/step";

const version = FORMAT_VERSION;

/** Hours become minutes, under another name. */
const toMinutes: MigrationStep = {
  to: 2,
  system(system) {
    if (typeof system.hours === "number") system.minutes = system.hours * 60;
    delete system.hours;
  },
  edit: (edit) =>
    edit.path[1] === "hours"
      ? [
          {
            path: ["system", "minutes"],
            before: Number(edit.before) * 60,
            after: Number(edit.after) * 60,
          },
        ]
      : [edit],
  sceneFlags: (flags) => void (flags.runs = Number(flags.runs) + 1),
};

const update = (field: string, before: unknown, after: unknown) => ({
  op: "update",
  uuid: "Actor.a",
  edits: [{ path: ["system", field], before, after }],
});
const card = (changes: object[], more = {}) => ({
  system: {
    version: 1,
    steps: [{ changes: JSON.stringify(changes) }],
    pending: JSON.stringify({ id: "plan", changes }),
    ...more,
  },
});

describe("migrating", () => {
  test("reshapes a copy of an old document, and leaves the others alone", () => {
    const old = { system: { version: 1, hours: 2 } };
    expect(migrateSystem([toMinutes], "Actor", old)).toEqual({ version, minutes: 120 });
    expect(old.system).toEqual({ version: 1, hours: 2 });
    for (const system of [{ hours: 2 }, { version, hours: 2 }, { version: 99, hours: 2 }])
      expect(migrateSystem([toMinutes], "Actor", { system })).toEqual(system);
  });

  test("gives a token neither a stamp nor a field that it did not override", () => {
    const base = { type: "figurant", system: { version, minutes: 60, ticked: 0 } };
    const migrated = (system: object) => migrateOverrides([toMinutes], 1, { system }, base);
    expect(migrated({ hours: 3 })).toEqual({ minutes: 180 });
    expect(migrated({ ticked: 4, version: 1 })).toEqual({ ticked: 4 });
  });

  test("changes a scene's flags once", () => {
    expect(migrateSceneFlags([toMinutes], 1, { runs: 0 })).toEqual({ runs: 1 });
    expect(migrateSceneFlags([toMinutes], 2, { runs: 1 })).toEqual({ runs: 1 });
  });

  test("rewrites the edits and the documents that a card has recorded", () => {
    const deletion = (system: object) => ({
      op: "delete",
      uuid: "Actor.b",
      data: { system, items: [{ system }] },
    });
    const before = card([update("hours", 1, 2), deletion({ version: 1, hours: 1 })]);
    const after = card([update("minutes", 60, 120), deletion({ version, minutes: 60 })]);
    expect(migrateSystem([toMinutes], "ChatMessage", before)).toEqual({ ...after.system, version });
  });

  test("leaves a record that does not parse for the engine to set aside", () => {
    const system = { version: 1, steps: [{ changes: "{" }], pending: "nonsense" };
    expect(migrateSystem([toMinutes], "ChatMessage", { system })).toEqual({ ...system, version });
  });

  test("drops the former targets of Métal's cards, and their edits", () => {
    const edit = update("formerTargets", [], ["Actor.b"]);
    const migrated = migrateSystem(
      metalMigrations,
      "ChatMessage",
      card([edit], { formerTargets: [] }),
    );
    expect(migrated).toEqual({ ...card([{ ...edit, edits: [] }]).system, version });
  });
});
