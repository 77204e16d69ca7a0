import { template } from "../core/system";
import { say } from "../foundry/i18n";
import type { ActorModel } from "../models/base";
import { nameOf } from "../secrecy/knowledge";
import { SystemWindow } from "../ui/window";
import { statusViews } from "./statuses";

export interface PartyColumn<Model> {
  label: string;
  cell: (member: Model) => string | number;
  isHeadline?: boolean;
}

interface PartyRow {
  uuid: string;
  name: string;
  img: string | null;
  absent: boolean;
  statuses: ReturnType<typeof statusViews>;
  cells: { value: string | number; isHeadline?: boolean }[];
}

/** The names of the partials that hold a ruleset's buttons. */
export interface PartyTools {
  /** At the end of each row, under its `data-actor`. */
  member: string;
  /** Under the table. */
  party: string;
}

interface PartyView {
  headings: string[];
  rows: PartyRow[];
  tools: PartyTools;
}

/** The GM's table of the party. A ruleset gives its members, its columns and its buttons. */
export abstract class PartyWindow<Model extends ActorModel> extends SystemWindow {
  static override DEFAULT_OPTIONS = {
    id: "bm-party",
    window: { title: "BM.Menu.party.name" },
    position: { width: 760 },
  };
  static override PARTS = { body: { template: template("platform/actors/party") } };

  protected override readonly live = true;

  protected abstract readonly tools: PartyTools;

  /** The whole party: this is where the absent are marked, and brought back. */
  protected abstract members(): Model[];

  protected abstract columns(): PartyColumn<Model>[];

  protected view(): PartyView {
    const columns = this.columns();
    const rows = this.members().map((member) => ({
      uuid: member.parent.uuid,
      name: say(nameOf(member.parent)),
      img: member.parent.img,
      absent: member.absent,
      statuses: statusViews(member.statuses),
      cells: columns.map(({ cell, isHeadline }) => ({ value: cell(member), isHeadline })),
    }));
    return { headings: columns.map(({ label }) => label), rows, tools: this.tools };
  }
}
