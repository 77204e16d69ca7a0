/* `@Rencontre[…]{name}`, and its buttons. */
import * as v from "valibot";
import { offerTracker } from "../combat/pop-out";
import { phrase } from "../core/refusal";
import { booleanInput, textInput } from "../engine/commands/inputs";
import { listed, notify, t } from "../foundry/i18n";
import { copyLine } from "../ui/clipboard";
import { defineControl } from "../ui/controls";
import type { Link, LinkButton, LinkKind } from "../ui/links";
import { cancelPicking, mapAround, pickPoint } from "./map";
import {
  actorOf,
  encounterIn,
  foundMembers,
  importMembers,
  isInPack,
  missingNames,
} from "./members";
import type { Member } from "./rules/encounter";
import { encounterRules } from "./ruleset";
import { linkText, wordsOfLinks } from "./saving";
import { writeEncounter } from "./rules/write";
import { startEncounter } from "./start";

export const linkInput = { text: v.string(), name: textInput };

/** With `onMap`, the GM first picks a point, if a scene is in view. */
export const launchEncounter = defineControl(
  "launchEncounter",
  { ...linkInput, onMap: booleanInput },
  async ({ text, name, onMap }) => {
    cancelPicking();
    const encounter = encounterIn(text);
    await importMembers(encounter);
    const needsPoint = onMap && canvas.ready && foundMembers(encounter).length > 0;
    const point = needsPoint ? await pickPoint() : undefined;
    if (point === null) return null;
    const map = point && canvas.scene ? mapAround(point, canvas.scene, encounter) : undefined;
    const sent = await startEncounter({ text, name, combat: game.combat?.uuid ?? "", map });
    if (sent === null) return null;
    for (const gone of missingNames(encounter))
      notify("warn", phrase("BM.Encounter.missing", { name: gone }));
    void offerTracker();
    return sent;
  },
);

export const copyEncounter = defineControl("copyEncounter", linkInput, ({ text, name }) =>
  copyLine(linkText(text, name)),
);

function asShown(member: Member): Member {
  const name = actorOf(member)?.name ?? member.name;
  const isGone = !actorOf(member) && !isInPack(member);
  return { ...member, uuid: "", name: isGone ? t("BM.Encounter.gone", { name }) : name };
}

function read(text: string, label: string): Link {
  const encounter = encounterIn(text);
  const name = label || listed(encounter.members.map((member) => member.name)).slice(0, 100);
  const members = encounter.members.map(asShown);
  const summary = writeEncounter({ ...encounter, members }, wordsOfLinks());
  const button = (key: string, control: string, onMap = false): LinkButton => ({
    label: t(`BM.Encounter.Button.${key}`),
    hint: t(`BM.Encounter.Hint.${key}`, { summary }),
    control,
    input: { text, name, onMap },
    isMinor: control !== launchEncounter.name,
  });
  const { gauge } = encounterRules();
  const buttons = [
    ...(gauge ? [button("gauge", gauge)] : []),
    button("start", launchEncounter.name, true),
    button("noMap", launchEncounter.name),
    button("copy", copyEncounter.name),
  ];
  return { title: name, buttons, playersRead: "" };
}

export const encounterLink: LinkKind = { tags: ["Rencontre", "Encounter"], read };
