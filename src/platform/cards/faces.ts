/* The portraits on a card, as far as `game.user` may know them. */
import type { ActorName } from "../core/names";
import { knowledgeOf } from "../secrecy/knowledge";
import type { Drama } from "./drama";

/** Who acts on a card, and on whom. */
export interface CardCast {
  actors: ActorName[];
  targets: ActorName[];
}

/** For the `face` partial, which draws a silhouette where there is no image. */
export interface FaceView {
  image: string | null;
}

/** For the `cast` partial. */
export interface CastView {
  actors: FaceView[];
  targets: FaceView[];
}

/** A heading has room for this many on each side. Its text names them all. */
const MOST_FACES = 3;

/** A token's image may be a video, or a wildcard. */
const NOT_A_PICTURE = /\*|\.(webm|mp4|m4v|ogv)(\?|$)/i;

export function faceOf(name: ActorName): FaceView {
  const { portrait } = knowledgeOf(name);
  return { image: portrait && !NOT_A_PICTURE.test(portrait) ? portrait : null };
}

export const castView = ({ actors, targets }: CardCast): CastView => ({
  actors: actors.slice(0, MOST_FACES).map(faceOf),
  targets: targets.slice(0, MOST_FACES).map(faceOf),
});

/** For the `drama` partial. */
export interface DramaView extends Omit<Drama, "faces"> {
  faces: FaceView[];
}

export const dramaView = (drama: Drama | null): DramaView | null =>
  drama && { ...drama, faces: drama.faces.slice(0, MOST_FACES).map(faceOf) };
