import { statusViews } from "../../platform/actors/statuses";
import { sum } from "../../platform/core/numbers";
import { template } from "../../platform/core/system";
import { say } from "../../platform/foundry/i18n";
import { SystemWindow } from "../../platform/ui/window";
import { party } from "../models/character";
import { COUNTERS } from "../rules/counters";

interface PartyRow {
  uuid: string;
  name: string;
  img: string | null;
  effort: number;
  threshold: number;
  statuses: ReturnType<typeof statusViews>;
  counters: string[];
}

interface PartyView {
  rows: PartyRow[];
}

export class PartyPanel extends SystemWindow {
  static override DEFAULT_OPTIONS = {
    id: "bm-party",
    window: { title: "BM.Menu.party.name" },
    position: { width: 680 },
  };
  static override PARTS = { body: { template: template("metal/sheets/party") } };

  protected override readonly live = true;

  protected view(): PartyView {
    const rows = party().map((character) => ({
      uuid: character.uuid,
      name: say(character.name),
      img: character.parent.img,
      effort: character.effort,
      threshold: character.threshold,
      statuses: statusViews(character.statuses),
      counters: COUNTERS.map(
        (counter) => `${character.counters[counter]}/${sum(character.linesOf(counter))}`,
      ),
    }));
    return { rows };
  }
}
