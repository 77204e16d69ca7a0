/* The GM's forms that bear on several actors: a request for tests, or damage with no roll. */
import type { Data } from "../core/data";
import type { ActorModel } from "../models/base";
import { modelsIn, selectedActors, targetedActors, type Class } from "../models/lookup";
import { prompt, type PromptOptions } from "../ui/prompt";
import { candidatesView, pickedCandidates } from "./candidates";

/** The actors of one kind that a form ticks at first: the user's targets, else their selected tokens, else `fallback`. */
export function preselected<Model extends ActorModel>(
  kind: Class<Model>,
  fallback: readonly Model[] = [],
): Model[] {
  const pointedAt = [targetedActors(), selectedActors()].map((actors) => modelsIn(actors, kind));
  return pointedAt.find((models) => models.length > 0) ?? [...fallback];
}

export interface ActorsFormOptions extends Omit<PromptOptions, "partial" | "data" | "submit"> {
  /** The title of the list of actors. */
  heading?: string;
  ticked: readonly ActorModel[];
  /** Gets the UUIDs of the ticked actors, and the fields as typed. */
  submit: (actors: string[], values: Data) => unknown;
}

/** A prompt whose fields are followed by a box for each actor that the user may pick. */
export function promptWithActors({
  heading,
  ticked,
  submit,
  ...options
}: ActorsFormOptions): Promise<void> {
  const uuids = ticked.map(({ parent }) => parent.uuid);
  return prompt({
    ...options,
    partial: "platform.actor-list",
    data: { heading, ...candidatesView({}, uuids) },
    submit: (values) => submit(pickedCandidates(values), values),
  });
}
