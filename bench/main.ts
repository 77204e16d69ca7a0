/** `npm run bench` prints the table of docs/performance.md; `npm run bench -- hit` only the parts named. */
import { availableParallelism, cpus, totalmem, type } from "node:os";
import { chromium, type Browser } from "@playwright/test";
import { format } from "prettier";
import { ensureBrowser, launchOptions } from "../tools/browser";
import { runCommand } from "../tools/cli/messages.js";
import { age } from "./age";
import { answers } from "./answers";
import { creation } from "./creation";
import { tableOf, type Figure } from "./figures";
import { forecast } from "./forecast";
import { gestures } from "./gestures";
import { hit } from "./hit";
import { memory } from "./memory";
import { network } from "./network";
import { odds } from "./odds";
import { size } from "./size";
import { tracker } from "./tracker";

const PARTS: Record<string, (browser: Browser) => Figure[] | Promise<Figure[]>> = {
  size,
  odds,
  forecast,
  hit,
  tracker,
  age,
  gestures,
  creation,
  answers,
  network,
  memory,
};

function hardware(browser: Browser): string {
  const machine = `${cpus()[0]?.model}, ${availableParallelism()} cores, ${Math.round(totalmem() / 2 ** 30)} GiB, ${type()}`;
  return `Measured on ${machine}, with Node.js ${process.versions.node} and headless Chromium ${browser.version()}.`;
}

await runCommand(async () => {
  const named = process.argv.slice(2);
  ensureBrowser();
  const browser = await chromium.launch(launchOptions());
  try {
    const figures: Figure[] = [];
    for (const name of named.length ? named : Object.keys(PARTS)) {
      const part = PARTS[name];
      if (!part)
        throw new Error(
          `There is no part "${name}". Choose among ${Object.keys(PARTS).join(", ")}.`,
        );
      console.error(`${name}…`);
      figures.push(...(await part(browser)));
    }
    console.log(
      await format(`${tableOf(figures)}\n\n${hardware(browser)}`, { parser: "markdown" }),
    );
  } finally {
    await browser.close();
  }
});
