import * as v from "valibot";
import { statusViews } from "../../platform/actors/statuses";
import { wholeInput } from "../../platform/commands/inputs";
import { sum } from "../../platform/core/numbers";
import { refuse } from "../../platform/core/refusal";
import { template } from "../../platform/core/system";
import { t } from "../../platform/foundry/i18n";
import { modelsIn } from "../../platform/models/lookup";
import { defineControl } from "../../platform/ui/controls";
import { prompt } from "../../platform/ui/prompt";
import { SystemWindow } from "../../platform/ui/window";
import { newScene, rest } from "../cards/actor-commands";
import { CharacterModel } from "../models/character";
import { COUNTERS } from "../rules/counters";
import { HOUR } from "../rules/wounds";

/** The players' characters; all characters, until some have players. */
export function party(): CharacterModel[] {
  const characters = modelsIn(game.actors, CharacterModel);
  const played = characters.filter(({ parent }) => parent.hasPlayerOwner);
  return (played.length ? played : characters).sort((a, b) => a.name.localeCompare(b.name));
}

export class PartyPanel extends SystemWindow {
  static override DEFAULT_OPTIONS = {
    id: "bm-party",
    window: { title: "BM.Menu.party.name" },
    position: { width: 680 },
  };
  static override PARTS = { body: { template: template("metal/sheets/party") } };

  protected override readonly live = true;

  protected view(): object {
    const rows = party().map((character) => ({
      uuid: character.uuid,
      name: character.name,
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

const oneOrAll = { actor: v.optional(v.string()) };
const chosen = (actor?: string): string[] => (actor ? [actor] : party().map(({ uuid }) => uuid));

defineControl("metal.party", {}, () => PartyPanel.open());

defineControl("metal.startScene", oneOrAll, ({ actor }) => newScene({ actors: chosen(actor) }));

defineControl("metal.openRest", oneOrAll, ({ actor }) =>
  prompt({
    title: t("BM.Party.rest"),
    hint: t("BM.Party.restHint"),
    action: t("BM.Party.rest"),
    fields: COUNTERS.map((counter) => ({
      name: counter,
      label: t(`BM.Counter.${counter}`),
      value: 0,
    })),
    submit: (boxes) =>
      rest({ fatigue: 0, weakness: 0, tension: 0, ...boxes, actors: chosen(actor) }),
  }),
);

defineControl(
  "metal.advanceTime",
  { hours: wholeInput("BM.Wound.time", -999) },
  async ({ hours }) => {
    if (!game.user.isGM) refuse("gmOnly");
    await game.time.advance(hours * HOUR);
  },
);
