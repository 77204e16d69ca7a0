import { SYSTEM_ID, template } from "../core/system";
import { claimLead } from "../engine/relay/leader";
import { t } from "../foundry/i18n";
import { worldRuleset } from "../models/rulesets";
import { showSingle, SystemWindow } from "../ui/window";
import { CALENDAR_PROBES } from "./calendar-probes";
import { CHAT_PROBES } from "./chat-probes";
import { Stage, type Check } from "./check";
import { DOCUMENT_PROBES } from "./document-probes";
import { SCREEN_PROBES } from "./screen-probes";

const PROBES = [...DOCUMENT_PROBES, ...CHAT_PROBES, ...SCREEN_PROBES, ...CALENDAR_PROBES];

interface Finding {
  id: string;
  passed: boolean;
  remark: string;
}

async function attempt({ id, run }: Check, stage: Stage): Promise<Finding> {
  try {
    return { id, passed: true, remark: (await run(stage)) ?? "" };
  } catch (error) {
    return { id, passed: false, remark: String(error) };
  }
}

async function runAll(checks: Check[]): Promise<Finding[]> {
  const stage = new Stage();
  const clear = (id: string): Check => ({ id, run: async () => `${await stage.clear()}` });
  const findings: Finding[] = [];
  await claimLead();
  for (const check of [clear("leftovers"), ...checks, ...PROBES, clear("cleanup")])
    findings.push(await attempt(check, stage));
  return findings;
}

/** The findings as plain text. It is in English whatever the user's language, as it is for the maintainers. */
function report(findings: Finding[]): string {
  const modules = game.modules.filter(({ active }) => active).map(({ id }) => id);
  return [
    `${SYSTEM_ID} ${game.system.version} (${worldRuleset().id}), Foundry ${game.version}, ${game.i18n.lang}`,
    navigator.userAgent,
    `modules: ${modules.join(", ") || "none"}`,
    ...findings.map(
      ({ id, passed, remark }) => `${passed ? "ok  " : "FAIL"} ${id}${remark && `: ${remark}`}`,
    ),
  ].join("\n");
}

interface SelfCheckView {
  running: boolean;
  findings: (Finding & { label: string })[];
  verdict: string;
  report: string;
}

class SelfCheckWindow extends SystemWindow {
  static override DEFAULT_OPTIONS = {
    id: "bm-self-check",
    window: { title: "BM.Menu.selfCheck.name" },
    position: { width: 620 },
    actions: {
      run(this: SelfCheckWindow): Promise<void> {
        return this.#run();
      },
    },
  };

  static override PARTS = { body: { template: template("platform/self-check/window") } };

  #running = false;
  #findings: Finding[] = [];

  constructor(private readonly checks: Check[]) {
    super();
  }

  async #run(): Promise<void> {
    if (this.#running) return;
    this.#running = true;
    await this.render();
    this.#findings = await runAll(this.checks);
    this.#running = false;
    await this.show();
    this.element.querySelector("textarea")?.select();
  }

  protected view(): SelfCheckView {
    const findings = this.#running ? [] : this.#findings;
    const failed = findings.filter(({ passed }) => !passed).length;
    return {
      running: this.#running,
      findings: findings.map((finding) => ({ ...finding, label: t(`BM.Check.${finding.id}`) })),
      verdict: t(failed ? "BM.SelfCheck.failed" : "BM.SelfCheck.passed", { count: failed }),
      report: report(findings),
    };
  }
}

/** Opens the self-check's window. `checks` are those of the world's ruleset. */
export async function openSelfCheck(checks: Check[]): Promise<void> {
  await showSingle(SelfCheckWindow.DEFAULT_OPTIONS.id, () => new SelfCheckWindow(checks));
}
