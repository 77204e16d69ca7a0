/* What the GM does to a band as a whole. */
import * as v from "valibot";
import type { ActorName } from "../core/names";
import { phrase, refuse } from "../core/refusal";
import { defineCommand } from "../engine/commands/command";
import { booleanInput } from "../engine/commands/inputs";
import { collectionWriter } from "../foundry/adapter";
import { t } from "../foundry/i18n";
import { requireModel } from "../models/lookup";
import { nameOf } from "../secrecy/knowledge";
import { defineControl } from "../ui/controls";
import { prompt } from "../ui/prompt";
import { bandLabel } from "./band-view";
import { giveInitiative, orderKeyOf } from "./initiative";
import { CombatantModel } from "./models";

const onCombatant = { combatant: v.string() };

const nameOfMember = ({ actor }: CombatantModel): ActorName =>
  nameOf(actor ?? refuse("documentGone"));

function bandMember(uuid: string): CombatantModel {
  const member = requireModel(uuid, CombatantModel);
  return member.formsBands ? member : refuse("formsNoBand", { name: nameOfMember(member) });
}

/** `picks` are the combatants who leave their band, for a new one. */
export const splitBand = defineCommand(
  "splitBand",
  { by: "gm", input: { picks: v.array(v.string()) } },
  (draft, { picks }) => {
    const leavers = picks.map((uuid) => bandMember(uuid));
    const first = leavers[0] ?? refuse("nobodyPicked");
    const band = first.bandMembers;
    if (leavers.some((leaver) => !band.includes(leaver))) refuse("notOneBand");
    if (band.every((member) => leavers.includes(member))) refuse("wholeBandPicked");
    const id = draft.newId();
    for (const leaver of leavers) draft.edit(leaver).band = id;
    draft.notice(phrase("BM.Band.didSplit", { name: nameOfMember(first), count: leavers.length }), {
      for: "gm",
    });
  },
);

/** The band of `combatant` becomes part of that of `host`, whose initiative, side and surprise it takes. */
export const joinBand = defineCommand(
  "joinBand",
  { by: "gm", input: { ...onCombatant, host: v.string() } },
  (draft, input) => {
    const joiner = bandMember(input.combatant);
    const host = bandMember(input.host);
    const { bandId: band, surprised, combat } = host;
    if (joiner.combat !== combat) refuse("notOneBand");
    if (joiner.bandId === band) return;
    const joiners = joiner.bandMembers;
    for (const member of joiners) {
      Object.assign(draft.edit(member), { band, surprised });
      if (member.side !== host.side) draft.edit(member).chosenSide = host.side;
    }
    if (host.parent.initiative !== null) giveInitiative(draft, joiners, orderKeyOf(host.parent));
    const names = { name: nameOfMember(joiner), host: nameOfMember(host) };
    draft.notice(phrase("BM.Band.didJoin", names), { for: "gm" });
  },
);

/** Asks which band to join, if there is a choice. */
export const chooseBand = defineControl("chooseBand", onCombatant, ({ combatant }) => {
  const { combat, bandId } = requireModel(combatant, CombatantModel);
  const others = combat.bands.filter(([first]) => first.formsBands && first.bandId !== bandId);
  const host = others[0]?.[0].parent.uuid ?? refuse("noOtherBand");
  if (others.length === 1) return joinBand({ combatant, host });
  const options = Object.fromEntries(
    others.map((band) => [band[0].parent.uuid, bandLabel(band, { withNumbers: true })]),
  );
  return prompt({
    title: t("BM.Band.join"),
    action: t("BM.Band.joinAction"),
    fields: [{ name: "host", label: t("BM.Band.host"), value: host, options }],
    submit: (values) => joinBand({ combatant, host: String(values.host) }),
  });
});

export const setSurprise = defineCommand(
  "setSurprise",
  { by: "gm", input: { ...onCombatant, surprised: booleanInput } },
  (draft, { combatant, surprised }) => {
    const marked = requireModel(combatant, CombatantModel);
    const changed = marked.bandMembers.filter((member) => member.surprised !== surprised);
    for (const member of changed) draft.edit(member).surprised = surprised;
    if (changed.length < 2) return;
    const key = surprised ? "BM.Band.surprised" : "BM.Band.alert";
    draft.notice(phrase(key, { name: nameOfMember(marked) }), { for: "gm" });
  },
);

export const hideBand = defineControl(
  "hideBand",
  { ...onCombatant, hides: booleanInput },
  ({ combatant, hides }) => {
    const { bandMembers, combat } = requireModel(combatant, CombatantModel);
    const updates = bandMembers.map(({ parent }) => ({ _id: parent.id, hidden: hides }));
    return collectionWriter("Combatant").updateDocuments(updates, { parent: combat.parent });
  },
);
