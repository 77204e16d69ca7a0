import { describe, expect, test } from "vitest";
import { actorOfItem, bondOfItem, weaponIdOf } from "../../../src/metal/migrations/god-weapon-item";
import { rewriteChanges } from "../../../src/metal/migrations/god-weapon-steps";
import { powerOf } from "../../../src/metal/rules/rolling/roller";
import { character, power, refusalOf } from "../builders";

describe("a god-weapon item of format 1", () => {
  const unnamed = { aspect: "Aspect", power: "Pouvoir" };
  const itemWith = (system) => ({ _id: "old", name: "Braise", img: "", type: "godWeapon", system });

  test("keeps rows that have no name, no id or the same id", () => {
    const item = itemWith({
      aspects: [{ id: "a", name: "Soif" }],
      powers: [
        { id: "a", name: "" },
        { id: "a", name: "Bis" },
        { id: "", name: "Ter" },
      ],
    });
    const { items } = actorOfItem(item, unnamed);
    expect(items.map(({ name }) => name)).toEqual(["Soif", "Pouvoir", "Bis", "Ter"]);
    expect(new Set(items.map(({ _id }) => _id)).size).toBe(4);
  });

  test("has powers that answer to their old ids", () => {
    const { items } = actorOfItem(
      itemWith({ powers: [{ id: "glow" }, { id: "white-heat" }] }),
      unnamed,
    );
    const powers = items.map(({ _id }) => power({ id: `weapon-${_id}` }));
    expect(powerOf(character({ powers }), "white-heat")).toBe(powers[1]);
    expect(refusalOf(() => powerOf(character({ powers }), "heat"))).toBe("powerGone");
  });

  test("is the same weapon whatever its bearer does with it, and another once rewritten", () => {
    const idOf = (system) => weaponIdOf("Actor.a.Item.old", itemWith(system));
    const id = idOf({ menace: 2, equipped: true, powers: [{ id: "a", active: false }] });
    expect(idOf({ powers: [{ active: true, id: "a" }], equipped: false, menace: 2 })).toBe(id);
    expect(idOf({ menace: 3, equipped: true, powers: [{ id: "a", active: false }] })).not.toBe(id);
  });

  test("leaves its bearer what was maintained or put away", () => {
    const bond = bondOfItem(
      "new",
      itemWith({ equipped: false, powers: [{ id: "a", active: true }] }),
    );
    expect(bond).toMatchObject({ equipped: false, activations: [{ id: "a", on: true }] });
  });

  describe("as cards recorded it", () => {
    const uuid = "Actor.a.Item.old";
    const rewrite = (...changes) =>
      rewriteChanges(changes, {
        weapons: new Map([[uuid, { id: "new", item: itemWith({}) }]]),
        nameOf: String,
        unnamed,
      });

    test("a removed power comes back as an item", () => {
      const edits = [{ path: ["system", "powers", "glow"], before: { id: "glow", name: "Lueur" } }];
      expect(rewrite({ op: "update", uuid, edits })).toMatchObject([
        {
          op: "delete",
          uuid: expect.stringMatching(/^Actor\.new\.Item\./),
          data: { name: "Lueur", type: "power" },
        },
      ]);
    });

    test("its birth becomes that of its actor, and its deletion stays", () => {
      const data = itemWith({});
      expect(rewrite({ op: "create", uuid, data })).toMatchObject([
        { op: "create", uuid: "Actor.new" },
      ]);
      expect(rewrite({ op: "delete", uuid, data })).toEqual([{ op: "delete", uuid, data }]);
    });
  });
});
