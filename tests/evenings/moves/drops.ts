/** Dragging something onto a sheet, a token or the hotbar. */
import type { Luck } from "../luck";
import { labelOf, type Seat } from "../seat";

export class Transfer {
  readonly items: string[] = [];

  setData(_type: string, text: string): void {
    this.items[0] = text;
  }

  getData(): string {
    return this.items[0] ?? "";
  }
}

/** Each place that this user can drop on, by name, with the way to its element. */
function destinations(seat: Seat): Map<string, () => HTMLElement | Promise<HTMLElement>> {
  const sheets = seat.actors
    .filter(({ isOwner }) => isOwner)
    .map((actor) => [`sheet of ${labelOf(actor)}`, () => seat.openSheet(actor)] as const);
  const isAlone = ({ document: { x, y } }) =>
    seat.tokens.filter(({ document }) => document.x === x && document.y === y).length === 1;
  const tokens = seat.tokens
    .filter((token) => token.actor && isAlone(token))
    .map(
      ({ id, name }) => [`token ${name}`, () => seat.all(`[data-token-id="${id}"]`)[0]] as const,
    );
  return new Map([...sheets, ...tokens, ["hotbar", () => seat.all("#hotbar [data-slot]")[0]]]);
}

export function inventDestination(seat: Seat, luck: Luck, kinds: string[]): string {
  const kind = luck.pick(kinds);
  return luck.pick([...destinations(seat).keys()].filter((name) => name.startsWith(kind)));
}

/** False if there is no such destination. */
export async function drop(seat: Seat, dataTransfer: Transfer, name: string): Promise<boolean> {
  const element = await destinations(seat).get(name)?.();
  if (!element) return false;
  // With no screen, the board's corner is at 0, 0 and a token's style gives its place.
  const scale = Number(seat.all("#board")[0].style.getPropertyValue("--scale") || 1);
  const along = (side: string) => (parseFloat(element.style[side] || "0") + 1) * scale;
  const init = { dataTransfer, clientX: along("left"), clientY: along("top") };
  seat.page.user.dispatch(element, "drop", init);
  return true;
}
