import { valueAt } from "../core/data";
import { updateDocument } from "../foundry/adapter";

/** Foundry hides the row of a token that joins a combat hidden. Left so, it would keep a shown token unseen. */
export function showRowsOfShownToken(token: TokenDocument, changes: object, userId: string): void {
  if (userId !== game.user.id || !game.user.isGM || valueAt(changes, ["hidden"]) !== false) return;
  const rows = game.combats.contents.flatMap(({ combatants }) =>
    combatants.filter((combatant) => combatant.hidden && combatant.token === token),
  );
  for (const row of rows) void updateDocument(row, { hidden: false });
}
