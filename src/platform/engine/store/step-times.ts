/** When each card last recorded a step, kept in order of time so that finding the recent ones visits no other. */
export class StepTimes {
  /** Oldest first. A card has an entry for each time that was once its latest. */
  readonly #entries: { card: string; at: number }[] = [];
  readonly #latestOf = new Map<string, number>();

  /** The time of the latest step of all, in milliseconds. */
  get latest(): number {
    return this.#entries.at(-1)?.at ?? 0;
  }

  note(card: string, at: number): void {
    if (at <= (this.#latestOf.get(card) ?? 0)) return;
    this.#latestOf.set(card, at);
    this.#entries.splice(this.#firstAfter(at), 0, { card, at });
  }

  /** The cards that have recorded a step later than `time`, even if it has been undone or they are gone. */
  cardsAfter(time: number): string[] {
    return [...new Set(this.#entries.slice(this.#firstAfter(time)).map(({ card }) => card))];
  }

  #firstAfter(time: number): number {
    return this.#entries.findLastIndex(({ at }) => at <= time) + 1;
  }
}
