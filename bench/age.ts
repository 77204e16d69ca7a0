/** A night, a new scene and an old undo in a world of the usual size, and in one that has been played ten times as long. */
import { expect, type Browser, type Page } from "@playwright/test";
import type { Data } from "../playground/shared/data";
import type { WorldData } from "../playground/shared/protocol";
import { aged, walksDuring, type WorldSize } from "../tests/support/aged-world";
import { letTimePass } from "../tests/support/gestures";
import type { Table } from "../tests/support/table";
import { atMost, kilobytes, median, ms, type Figure } from "./figures";
import { withTable } from "./tab";

const USUAL: WorldSize = { cards: 500, actors: 30, scenes: 4 };
const YEAR_OLD: WorldSize = { cards: 5000, actors: 300, scenes: 40 };

/** Linear is 10, and a clock can tell no better than this. */
const LINEAR = 12;

const RUNS = 5;

/** Long enough for the last redraws, and for two presses not to pass for a double click. */
const QUIET_MS = 1000;

interface Cost {
  /** In milliseconds of the tab's processor time, the host's included. */
  time: number;
  /** The size of the card that it leaves. */
  bytes: number;
  /** The system's own walks of `game.actors`, and of `game.messages`. */
  actorWalks: number;
  chatWalks: number;
}

type Costs = Record<"scene" | "night" | "healing" | "undo", Cost>;

function withGm<T>(
  browser: Browser,
  world: string | WorldData,
  use: (table: Table, gm: Page) => Promise<T>,
): Promise<T> {
  return withTable(browser, world, async (table) => {
    const gm = await table.join("gm", { folding: false });
    // The demo's god-weapon becomes an actor at the first launch.
    await gm.waitForFunction(`game.actors.some(({ type }) => type === "godWeapon")`);
    await table.settle();
    return use(table, gm);
  });
}

/** The demo, with a card to undo for each run, each about a guard of its own, then one more card that `aged` copies. */
async function play(table: Table, gm: Page): Promise<WorldData> {
  for (let card = 0; card <= RUNS; card++) {
    await gm.evaluate(`(async () => {
      const guard = { ...canvas.scene.tokens.getName("Garde 1").toObject(), name: "Recrue ${card}" };
      const [{ actor }] = await canvas.scene.createEmbeddedDocuments("Token", [guard]);
      await game.system.api.metal.damage({ targets: [actor.uuid], damage: 1 });
    })()`);
    await table.settle();
  }
  return table.snapshot();
}

async function measure(world: WorldData, table: Table, gm: Page): Promise<Costs> {
  const devtools = await gm.context().newCDPSession(gm);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  async function busyTime(): Promise<number> {
    const { metrics } = await devtools.send("Performance.getMetrics");
    return 1000 * (metrics.find(({ name }) => name === "TaskDuration")?.value ?? NaN);
  }

  /** From the click on the button that `prepare` names until all is written and drawn. */
  async function costOf(prepare: (run: number) => Promise<string>, runs = RUNS): Promise<Cost> {
    const costs: Omit<Cost, "bytes">[] = [];
    for (let run = 0; run < runs; run++) {
      const selector = JSON.stringify(await prepare(run));
      await table.settle();
      let time = 0;
      const { actors, messages } = await walksDuring(gm, async () => {
        const start = await busyTime();
        const written = table.writes.length;
        await gm.evaluate(`document.querySelector(${selector}).click()`);
        const hasWrittenCard = (): boolean =>
          table.writes.slice(written).some(({ documentName }) => documentName === "ChatMessage");
        await expect.poll(hasWrittenCard, { timeout: 60_000 }).toBe(true);
        await gm.waitForTimeout(QUIET_MS);
        await table.settle();
        time = (await busyTime()) - start;
      });
      costs.push({ time, actorWalks: actors.ours.length, chatWalks: messages.ours.length });
    }
    const middle = (key: keyof Omit<Cost, "bytes">): number =>
      median(costs.map((cost) => cost[key]));
    const bytes = Buffer.byteLength(JSON.stringify(table.snapshot().ChatMessage.at(-1)));
    return {
      time: middle("time"),
      bytes,
      actorWalks: middle("actorWalks"),
      chatWalks: middle("chatWalks"),
    };
  }

  const night = (boxes: number) => async (): Promise<string> => {
    await letTimePass(gm, "Passer la nuit");
    await gm.locator('.bm-time-dialog [name="ticked"]').fill(String(boxes));
    return '.bm-time-dialog [type="submit"]';
  };
  const oldCards = world.ChatMessage.slice(-RUNS - 1, -1).map(({ _id }) => String(_id));
  const undo = await costOf(
    async (run) => `[data-card="ChatMessage.${oldCards[run]}"] [data-do="undo"]`,
  );
  const isUndone = ({ system }: Data): boolean => (system as Data).cancelled === true;
  if (table.snapshot().ChatMessage.filter(isUndone).length !== RUNS)
    throw new Error("The old cards were not undone.");
  return {
    undo,
    scene: await costOf(async () => {
      await gm.locator("#combat-popout .bm-time summary").click();
      return '#combat-popout [data-do="metal.newScene"]';
    }),
    night: await costOf(night(0)),
    // Only the first night heals.
    healing: await costOf(night(5), 1),
  };
}

function figuresOf(measure: string, usual: Cost, old: Cost): Figure[] {
  const ratio = old.time / usual.time;
  return [
    {
      measure: `${measure}: usual world, then ten times as old`,
      value: `${ms(usual.time)}, ${ms(old.time)}: ${ratio.toFixed(1)} times`,
      target: atMost(LINEAR, ratio, " times"),
    },
  ];
}

/** For what changes nobody, whose card and walks must not grow with the world. */
function sameSize(measure: string, usual: Cost, old: Cost): Figure[] {
  return [
    ...figuresOf(measure, usual, old),
    {
      measure: `${measure}: its card`,
      value: `${kilobytes(usual.bytes)}, ${kilobytes(old.bytes)}`,
      target: atMost(1.1, old.bytes / usual.bytes, " times"),
    },
    {
      measure: `${measure}: our walks of \`game.actors\``,
      value: `${usual.actorWalks}, ${old.actorWalks}`,
      // Time passes for every actor, so none at all would mean that the count is blind.
      target: { text: "the same", met: old.actorWalks > 0 && old.actorWalks <= usual.actorWalks },
    },
  ];
}

export async function age(browser: Browser): Promise<Figure[]> {
  const young = await withGm(browser, "metal", play);
  const costsAt = (size: WorldSize): Promise<Costs> => {
    const world = aged(young, size);
    return withGm(browser, world, (table, gm) => measure(world, table, gm));
  };
  const usual = await costsAt(USUAL);
  const old = await costsAt(YEAR_OLD);
  return [
    ...sameSize("A new scene that changes nobody", usual.scene, old.scene),
    ...sameSize("A night that changes nobody", usual.night, old.night),
    ...figuresOf("A night that heals 40 tokens, or 400", usual.healing, old.healing),
    {
      measure: "That night's card, which holds its undo",
      value: `${kilobytes(usual.healing.bytes)}, ${kilobytes(old.healing.bytes)}`,
      target: atMost(10, old.healing.bytes / usual.healing.bytes, " times"),
    },
    ...figuresOf("Undoing a card 500 cards back, or 5,000", usual.undo, old.undo),
    {
      measure: "Our walks of `game.messages` in that undo",
      value: `${old.undo.chatWalks}`,
      target: atMost(0, old.undo.chatWalks),
    },
  ];
}
