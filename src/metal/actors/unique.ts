/* A unique figurant is one person, whose token is linked: what befalls it follows it from scene to scene. */
import * as v from "valibot";
import { takeOutOfCopies } from "../../platform/combat/spent-copies";
import { isData, type Data } from "../../platform/core/data";
import { phrase, refuse } from "../../platform/core/refusal";
import { idOf } from "../../platform/core/uuid";
import { defineCommand } from "../../platform/engine/commands/command";
import type { CommandDraft } from "../../platform/engine/commands/command-draft";
import { isEdited } from "../../platform/engine/transactions/keeping";
import { dataOf, sheetOf, sourceOf } from "../../platform/foundry/adapter";
import { isCopy } from "../../platform/models/copies";
import { modelIn, requireModel } from "../../platform/models/lookup";
import { defineControl } from "../../platform/ui/controls";
import { moveTenures } from "../god-weapons/bonds";
import { FigurantModel } from "./figurant";

export const prototypeIn = ({ prototypeToken }: Data): Data =>
  isData(prototypeToken) ? prototypeToken : {};

/** Refuses a token that is in a combat: cards and the tracker hold its actor's UUID, which linking would change. */
function requireOutOfCombat(token: TokenDocument): void {
  const isFighting = game.combats.some(({ combatants }) =>
    combatants.some((combatant) => combatant.token === token),
  );
  if (isFighting) refuse("uniqueInCombat");
}

/** Links a token to the actor at `uuid`. Its god-weapons knew their bearer by the token. */
function link(draft: CommandDraft, token: TokenDocument, uuid: string): void {
  requireOutOfCombat(token);
  Object.assign(draft.source(token.uuid), { actorId: idOf(uuid), actorLink: true });
  draft.transfer({ from: [token.uuid], to: [uuid] });
  const bearer = modelIn(token.actor, FigurantModel);
  if (bearer) moveTenures(draft, bearer, uuid);
}

/** Makes a world actor from an unlinked token's present data, and links the token to it. */
function singleOut(draft: CommandDraft, actor: Actor, token: TokenDocument): void {
  const { name } = token;
  const data = dataOf(actor);
  const { texture } = sourceOf(token);
  const prototypeToken = { ...prototypeIn(data), name, texture, actorLink: true };
  link(draft, token, draft.create("Actor", { ...data, name, prototypeToken }));
}

const gearOf = (actor: Actor): Data => ({ items: dataOf(actor).items });

/** Links a figurant's only token, whose state the actor takes. With several tokens or different gear, it only warns. */
function linkOwnToken(draft: CommandDraft, { parent: actor }: FigurantModel): void {
  const tokens = game.scenes.contents.flatMap((scene) =>
    scene.tokens.filter(({ actorId, actorLink }) => actorId === actor.id && !actorLink),
  );
  const [token] = tokens;
  if (!token?.actor) return;
  if (tokens.length > 1 || isEdited(gearOf(token.actor), gearOf(actor))) {
    draft.warnings.push(phrase("BM.Warning.tokensStayUnlinked", { count: tokens.length }));
    return;
  }
  draft.source(actor.uuid).system = dataOf(token.actor).system;
  link(draft, token, actor.uuid);
}

function setUnique(draft: CommandDraft, uuid: string, isUnique: boolean): void {
  const figurant = requireModel(uuid, FigurantModel);
  const { parent: actor } = figurant;
  if (isUnique === figurant.isUnique) return;
  if (isCopy(actor)) return takeOutOfCopies(draft, actor);
  if (actor.token) singleOut(draft, actor, actor.token);
  else {
    prototypeIn(draft.source(uuid)).actorLink = isUnique;
    if (isUnique) linkOwnToken(draft, figurant);
  }
  draft.notice(phrase(isUnique ? "BM.Unique.on" : "BM.Unique.off", { name: figurant.name }), {
    for: "gm",
  });
}

export const markUnique = defineCommand(
  "metal.markUnique",
  { by: "gm", input: { actor: v.string(), value: v.boolean() } },
  (draft, { actor, value }) => setUnique(draft, actor, value),
);

export const toggleUnique = defineControl(
  "metal.setUnique",
  { actor: v.string(), value: v.boolean() },
  async (input) => {
    const { parent: actor } = requireModel(input.actor, FigurantModel);
    const sheet = actor.token && sheetOf(actor);
    const sent = await markUnique(input);
    // The token has another actor now, and this sheet shows nobody.
    if (sent) await sheet?.close();
    return sent;
  },
);
