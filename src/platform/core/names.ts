/* How texts and stored rows name an actor. */

/**
 * An actor, as a text names it. It is no string, so it cannot be printed or stored by accident: put it in a `Phrase`,
 * or `say` it, and each viewer reads what they may.
 */
export interface ActorName {
  /** Its UUID. */
  actor: string;
  /** What players called it at the time, or empty if that was secret: the only name that may be stored. */
  publicName: string;
}

/** A stored row that is about an actor. Its `name` is a public name. */
export interface NamedRow {
  actor: string;
  name: string;
}

export const namedRow = ({ actor, publicName }: ActorName): NamedRow => ({
  actor,
  name: publicName,
});

export const nameIn = ({ actor, name }: NamedRow): ActorName => ({ actor, publicName: name });
