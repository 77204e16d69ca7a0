/* The GM's form for adding actors to a fight, with no token. */
import { isAbsent } from "../actors/party";
import type { Data } from "../core/data";
import { refuse } from "../core/refusal";
import { t } from "../foundry/i18n";
import { isCopy } from "../models/copies";
import { findModel, hasBody } from "../models/lookup";
import { rulesetNamed, worldRuleset } from "../models/rulesets";
import { standsFor } from "../secrecy/knowledge";
import { playersFirst } from "../targeting/candidates";
import { prompt } from "../ui/prompt";
import { addToCombat } from "./joining";
import { CombatModel } from "./models";

interface EntrantView {
  id: string;
  uuid: string;
  name: string;
  img: string;
  isThere: boolean;
  ticked: boolean;
  absent: boolean;
  isCopiable: boolean;
}

function entrantViews(combat: CombatModel | null): EntrantView[] {
  const { actors: types } = combat ? rulesetNamed(combat.ruleset) : worldRuleset();
  const rows = combat?.parent.turns ?? [];
  return game.actors.contents.toSorted(playersFirst).flatMap((actor) => {
    const isThere = rows.some((row) => standsFor(row, actor));
    const isCopiable = !actor.hasPlayerOwner && !isCopy(actor);
    if (!(actor.type in types) || !hasBody(actor) || (isThere && !isCopiable)) return [];
    const { id, uuid, name, img } = actor;
    const absent = isAbsent(actor);
    const ticked = actor.hasPlayerOwner && !absent && rows.length === 0;
    return { id, uuid, name, img: img ?? "", isThere, ticked, absent, isCopiable };
  });
}

/** A number of copies takes the place of the actor itself. */
function chosenIn(values: Data, { id, uuid }: EntrantView): { actor: string; copies?: string }[] {
  const typed = values[`copies.${id}`];
  const copies = typeof typed === "string" ? typed.trim() : "";
  if (copies !== "" && copies !== "0") return [{ actor: uuid, copies }];
  return values[`joins.${id}`] ? [{ actor: uuid }] : [];
}

export function promptJoin(combat: string): Promise<void> {
  if (!game.user.isGM) refuse("gmOnly");
  const entrants = entrantViews(findModel(combat, CombatModel));
  if (entrants.length === 0) refuse("nobodyToAdd");
  return prompt({
    title: t("BM.Join.title"),
    hint: t("BM.Join.hint"),
    action: t("BM.Join.action"),
    partial: "platform.entrants",
    data: { entrants },
    submit: (values) =>
      addToCombat({
        combat,
        hidden: values.hidden === true,
        actors: entrants.flatMap((entrant) => chosenIn(values, entrant)),
      }),
  });
}
