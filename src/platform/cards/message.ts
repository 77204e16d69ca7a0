import { template } from "../core/system";
import { documentStore } from "../engine/store/document-store";
import { isCommandWrite } from "../engine/store/document-writes";
import { believedFields, readCard } from "../engine/transactions/card-record";
import { hooks, redrawMessage } from "../foundry/adapter";
import { partialsLoaded } from "../foundry/handlebars";
import { modelIn, requireModel } from "../models/lookup";
import { bindControls } from "../ui/controls";
import { patch } from "../ui/patch";
import { afterClick, watchClicks } from "../ui/presses";
import { redraw } from "../ui/redraw";
import { keepChatAtBottom } from "../ui/sidebar";
import { CardModel } from "./card-model";
import { drawCard } from "./card-view";
import { noteDrawing } from "./drawings";
import { outcomeLines } from "./export";
import { bindFolding, foldOvertaken } from "./folding";
import { noteDrawn } from "./recent";
import { awaitOwnDice, isAheadOfItsDice, showLaterDice } from "./rolling-dice";

/** Each card's HTML, as it was last drawn. */
const lastDrawn = new WeakMap<ChatMessage, string>();

/** While its dice are rolling, a card stays as it was. */
async function prepareDrawing(card: CardModel): Promise<void> {
  const message = card.parent;
  if (!isAheadOfItsDice(message)) lastDrawn.set(message, await drawCard(card));
  else if (!lastDrawn.has(message)) {
    const { renderTemplate } = foundry.applications.handlebars;
    lastDrawn.set(message, await renderTemplate(template("platform/cards/rolling"), {}));
  }
}

function drawingOf(message: ChatMessage, { ownerDocument }: HTMLElement): HTMLElement {
  const drawing = ownerDocument.createElement("div");
  drawing.innerHTML = lastDrawn.get(message) ?? "";
  drawing.dataset.card = message.uuid;
  if (isAheadOfItsDice(message)) drawing.ariaBusy = "true";
  return drawing;
}

/** Patches one drawing of a card, wherever it is: the chat log does not redraw a popout. */
async function patchDrawing(card: CardModel, drawing: HTMLElement): Promise<void> {
  await prepareDrawing(card);
  patch(drawing, drawingOf(card.parent, drawing));
  drawing.scrollIntoView({ block: "nearest" });
}

/** Puts a card in its message's element, unless it is there. It has an element of its own, so modules can add theirs. */
function placeCard(message: ChatMessage, element: HTMLElement): HTMLElement | null {
  if (!lastDrawn.has(message)) return null;
  if (!element.querySelector("[data-card]"))
    element.querySelector(".message-content")?.replaceChildren(drawingOf(message, element));
  return element.querySelector("[data-card]");
}

/** To call as the system loads: the modules that listen after it then find the card in place. */
export function placeCardsFirst(): void {
  hooks().on("renderChatMessageHTML", placeCard);
}

export class SystemMessage extends ChatMessage {
  override async renderHTML(...args: Parameters<ChatMessage["renderHTML"]>): Promise<HTMLElement> {
    await partialsLoaded;
    await afterClick();
    const card = modelIn(this, CardModel);
    if (card) await prepareDrawing(card);
    const element = await super.renderHTML(...args);
    const drawing = placeCard(this, element);
    if (!drawing) return element;
    // Bound on the card itself, as the chat log's own actions do not reach popouts.
    bindControls(drawing, () => ({ card: this.uuid }), { drawAgain: () => redrawMessage(this) });
    bindFolding(this, drawing, () => patchDrawing(requireModel(this.uuid, CardModel), drawing));
    watchClicks(drawing);
    noteDrawing(this, drawing);
    noteDrawn(this);
    foldOvertaken();
    keepChatAtBottom();
    return element;
  }

  override export(): string {
    const card = modelIn(this, CardModel);
    return [super.export(), ...(card ? outcomeLines(card) : [])].join("\n");
  }

  /** Another module's update must not pass off as the GM's what a player has written on a card. */
  protected override async _preUpdate(
    ...args: Parameters<ChatMessage["_preUpdate"]>
  ): Promise<boolean | void> {
    const [changes, options] = args;
    const isPlayers =
      game.user.isGM && !isCommandWrite(options) && !documentStore.lastWriter(this.uuid).isGM;
    const card = isPlayers ? readCard(documentStore, this.uuid) : null;
    if (card)
      foundry.utils.mergeObject(changes, { system: believedFields(card) }, { overwrite: false });
    return super._preUpdate(...args);
  }

  protected override _onCreate(...args: Parameters<ChatMessage["_onCreate"]>): void {
    awaitOwnDice(this);
    showLaterDice(this, args[1], { isSilent: Boolean(this.sound) });
    super._onCreate(...args);
  }

  protected override _onUpdate(...args: Parameters<ChatMessage["_onUpdate"]>): void {
    showLaterDice(this, args[1]);
    super._onUpdate(...args);
    // A command's last write is to its card.
    if (modelIn(this, CardModel)) redraw(args[1]);
  }
}
