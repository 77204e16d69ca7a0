/* A world document's UUID lists its ancestors and then itself, each as `<documentName>.<id>`. */

export const idOf = (uuid: string): string => uuid.split(".").at(-1) ?? "";

export const documentNameOf = (uuid: string): string => uuid.split(".").at(-2) ?? "";

/** The UUID of the document that embeds this one, or null at the top of the world. */
export const parentOf = (uuid: string): string | null =>
  uuid.split(".").slice(0, -2).join(".") || null;

export function uuidOf(documentName: string, id: string, parent: string | null = null): string {
  return parent ? `${parent}.${documentName}.${id}` : `${documentName}.${id}`;
}
