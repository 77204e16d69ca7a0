import { expect } from "vitest";
import { newWorld, runCommand } from "./game";
import { GM, memoryStore } from "./memory-store";

/** A world with one writer at a time and no delay. */
export function soloTable() {
  const world = newWorld();
  const table = {
    world,
    /** What each round trip has sent. */
    trips: [],
    /** Sees the writes of each round trip, and returns those that go through. */
    intercept: (writes) => writes,
    count: 0,
    storeOf: (user = GM) =>
      memoryStore(world, user, (writes) => {
        table.trips.push(writes);
        world.applyAll(user, table.intercept(writes));
      }),
    /** Resolves to the UUID of the card that the command posts. `tab` is the user whose tab runs it. */
    async run(name, input, { sender = GM, tab = GM, id = `command${++table.count}` } = {}) {
      table.last = await runCommand(table.storeOf(tab), sender, { id, name, input });
      return `ChatMessage.${id}`;
    },
    last: null,
    /** A user's own update, which goes through no command. */
    rewrite: (user, uuid, update) => world.apply(user, { op: "update", uuid, update }),
    remove: (uuid) => world.apply(GM, { op: "delete", uuid }),
  };
  return table;
}

export const refusal = (code) => expect.objectContaining({ code });
