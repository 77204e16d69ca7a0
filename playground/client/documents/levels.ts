/** The levels of a v14 scene. They hold the background that a v13 scene holds itself. */
import { asData, asList, type Data } from "../../shared/data";
import { DEFAULT_LEVEL } from "../../shared/tokens";
import { Collection } from "../collection";
import { ArrayField, SchemaField } from "../data/fields";
import { IdField, optionalText, text } from "./schema";

export interface Background {
  src: string | null;
}

export interface Level {
  id: string;
  name: string;
  background: Background;
}

export const backgroundField = (): SchemaField => new SchemaField({ src: optionalText() });

/** A scene that was stored before v14 has its background on this level. */
export const defaultLevels = ({ background }: Data = {}): Data[] => [
  { _id: DEFAULT_LEVEL, name: "Level", background: { src: asData(background).src ?? null } },
];

export class LevelsField extends ArrayField {
  constructor() {
    super(new SchemaField({ _id: new IdField(), name: text(), background: backgroundField() }), {
      initial: defaultLevels,
    });
  }

  override initialize(value: unknown): Collection<Level> {
    const levels = new Collection<Level>();
    for (const { _id, name, background } of asList(value)) {
      const id = String(_id);
      levels.set(id, { id, name: String(name), background: background as Background });
    }
    return levels;
  }
}
