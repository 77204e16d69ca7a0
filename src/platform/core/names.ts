/* How texts and stored rows name an actor. */

/**
 * A reference to an actor, for use in a text. It is an object so that it cannot be printed or stored as a name by
 * accident. Put it in a `Phrase` or pass it to `say`, and each viewer gets the name that they may know.
 */
export interface ActorName {
  /** The actor's UUID. */
  actor: string;
  /** The name that players saw at the time, or empty if it was secret. No other name may be stored. */
  publicName: string;
}

/** A stored row about an actor. The row's `name` is the actor's public name. */
export interface NamedRow {
  actor: string;
  name: string;
}

export const namedRow = ({ actor, publicName }: ActorName): NamedRow => ({
  actor,
  name: publicName,
});

export const nameIn = ({ actor, name }: NamedRow): ActorName => ({ actor, publicName: name });
