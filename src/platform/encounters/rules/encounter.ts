import type { Side } from "../../core/sides";

export interface Member {
  name: string;
  /** An actor of the world or of a pack. While empty, the actor is found by its name. */
  uuid: string;
  /** How many tokens or copies of the actor come. With none, the actor comes as itself. */
  count: number | null;
  side: Side;
  hidden: boolean;
  surprised: boolean;
}

/** A fight that is ready to start. It is stored as the text of its link, and nowhere else. */
export interface Encounter {
  members: Member[];
  /** The aspects of the place, as written: `Pénombre +2`. */
  aspects: string[];
  isPartySurprised: boolean;
  /** Set for a social conflict. */
  debate: { stake: string } | null;
}

export const headcount = ({ count }: Member): number => count ?? 1;
