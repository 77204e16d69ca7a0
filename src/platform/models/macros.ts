/* How a macro finds who acts, and with what. */
import { refuse } from "../core/refusal";
import { searchKey } from "../core/text";
import { nameOf } from "../secrecy/knowledge";
import type { ActorModel } from "./base";
import {
  actorOnTurn,
  findModel,
  modelsIn,
  requireModel,
  selectedActors,
  type Class,
} from "./lookup";

export interface MacroActor {
  /** A UUID. By default, the selected token. */
  actor?: string | null | undefined;
  /** A UUID: who acts when no token is selected, unless it is the turn of another of the user's actors. */
  defaultActor?: string | null | undefined;
}

/** A weapon, a power or a style, with what its command knows it by. */
export interface Usable {
  ref: string;
  name: string;
}

/** The `ref` of the usable that `wanted` gives: by its `ref`, its exact name, or its name in any case or accents. */
function findRef(usables: Usable[], wanted: string): string | undefined {
  const found =
    usables.find(({ ref }) => ref === wanted) ??
    usables.find(({ name }) => name === wanted) ??
    usables.find(({ name }) => name !== "" && searchKey(name) === searchKey(wanted));
  return found?.ref;
}

/** With no actor named or selected, the first of the user's usual actors that `canDo` what the macro asks. */
export function macroActor<Model extends ActorModel>(
  { actor, defaultActor }: MacroActor,
  kind: Class<Model>,
  canDo: (model: Model) => boolean = () => true,
): Model {
  if (actor !== undefined && actor !== null && typeof actor !== "string")
    refuse("badInput", { field: "actor" });
  const named = actor ?? selectedActors()[0]?.uuid;
  if (named !== undefined) return requireModel(named, kind);
  const byDefault = typeof defaultActor === "string" ? findModel(defaultActor, kind)?.parent : null;
  // A call with no `defaultActor` means the user's character first.
  const usual = byDefault?.isOwner
    ? [actorOnTurn(), byDefault, game.user.character]
    : [game.user.character, actorOnTurn()];
  const models = modelsIn(usual, kind);
  return models.find(canDo) ?? models[0] ?? refuse("noActor");
}

const ID_OR_UUID = /^(\w+\.)*[a-z\d]{16}$/i;

/** Who acts, and which of their `usablesOf` the macro asks for. */
export function macroUse<Model extends ActorModel>(
  input: MacroActor,
  kind: Class<Model>,
  usablesOf: (model: Model) => Usable[],
  wanted: string,
): { actor: string; ref: string } {
  const refIn = (model: Model): string | undefined => findRef(usablesOf(model), wanted);
  const model = macroActor(input, kind, (each) => refIn(each) !== undefined);
  const ref = refIn(model);
  // An id would tell the user nothing: the command says what kind of thing is gone.
  if (ref === undefined && !ID_OR_UUID.test(wanted))
    refuse("nothingNamed", { name: nameOf(model.parent), wanted });
  return { actor: model.parent.uuid, ref: ref ?? wanted };
}
