/** The distance between the centres of two tokens, height included, in the units of their scene. */
export function tokenDistance({ grid }: Scene, a: TokenDocument, b: TokenDocument): number {
  const across = (a.x - b.x) / grid.size + (a.width - b.width) / 2;
  const down = (a.y - b.y) / grid.size + (a.height - b.height) / 2;
  return Math.hypot(across * grid.distance, down * grid.distance, a.elevation - b.elevation);
}
