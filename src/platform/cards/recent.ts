import { redrawMessage } from "../foundry/adapter";
import { ActorModel } from "../models/base";
import { modelIn } from "../models/lookup";
import { CardModel } from "./card-model";

/** How many of the latest cards follow their actors and answer the keybindings. */
export const RECENT_CARDS = 30;

const recentIds = new Set<string>();
const changedActors = new Set<string>();
const comeOrGoneActors = new Set<string>();
let hasSettingChanged = false;
let haveSecretsChanged = false;

/** The latest cards that this tab has drawn, newest first. Looking among them spares a walk through the whole chat. */
export function recentCards(): CardModel[] {
  for (const id of recentIds) if (!game.messages.has(id)) recentIds.delete(id);
  const cards = [...recentIds].flatMap((id) => modelIn(game.messages.get(id), CardModel) ?? []);
  return cards.sort((a, b) => b.parent.timestamp - a.parent.timestamp);
}

/** Those of these actors, by UUID, whose answer a recent card waits for. */
export function awaitedAmong(actors: string[]): string[] {
  return recentCards()
    .filter((card) => !card.cancelled && card.isLive)
    .filter((card) => card.participants().some((uuid) => actors.includes(uuid)))
    .flatMap((card) => card.owed().map(({ actor }) => actor))
    .filter((uuid) => actors.includes(uuid));
}

export function noteDrawn({ id }: ChatMessage): void {
  if (id) recentIds.add(id);
  if (recentIds.size <= RECENT_CARDS) return;
  for (const old of recentCards().slice(RECENT_CARDS)) recentIds.delete(old.parent.id ?? "");
}

export function noteChanged(actor: { uuid: string }): void {
  changedActors.add(actor.uuid);
}

/** An actor's partners, such as a bearer's god-weapon, show its data too. */
export function noteChangedWithPartners(actor: Actor): void {
  for (const each of [actor, ...(modelIn(actor, ActorModel)?.partners ?? [])]) noteChanged(each);
}

/** Even a settled card names and portrays an actor differently once it is deleted, or brought back. */
export function noteComeOrGone(actor: { uuid: string }): void {
  changedActors.add(actor.uuid);
  comeOrGoneActors.add(actor.uuid);
}

export function noteSettingChanged(): void {
  hasSettingChanged = true;
}

/** Any card may name an actor that has just been shown or hidden. */
export function noteSecretsChanged(): void {
  haveSecretsChanged = true;
}

const isOutdated = (card: CardModel): boolean =>
  hasSettingChanged || card.participants().some((uuid) => changedActors.has(uuid));

/** Draws again the cards whose preview the latest changes to actors or settings have outdated. */
export function refreshLiveCards(): void {
  if (changedActors.size === 0 && !hasSettingChanged && !haveSecretsChanged) return;
  for (const card of recentCards()) {
    const isStalePreview = !card.cancelled && card.isLive && isOutdated(card);
    const hasStaleName =
      comeOrGoneActors.size > 0 && card.participants().some((uuid) => comeOrGoneActors.has(uuid));
    if (isStalePreview || hasStaleName || haveSecretsChanged) redrawMessage(card.parent);
  }
  changedActors.clear();
  comeOrGoneActors.clear();
  hasSettingChanged = false;
  haveSecretsChanged = false;
}
