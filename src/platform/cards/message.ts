import { documentStore } from "../engine/store/document-store";
import { isCommandWrite } from "../engine/store/document-writes";
import { believedFields, readCard } from "../engine/transactions/card-record";
import { redrawMessage } from "../foundry/adapter";
import { partialsLoaded } from "../foundry/handlebars";
import { modelIn } from "../models/lookup";
import { bindControls } from "../ui/controls";
import { patch } from "../ui/patch";
import { afterClick, watchClicks } from "../ui/presses";
import { redraw } from "../ui/redraw";
import { CardModel } from "./card-model";
import { drawCard } from "./card-view";
import { noteDrawing } from "./drawings";
import { bindFolding, foldOvertaken } from "./folding";
import { noteDrawn } from "./recent";

/** Patches one drawing of a card, wherever it is: the chat log does not redraw a popout. */
async function patchDrawing(message: ChatMessage, content: HTMLElement): Promise<void> {
  const card = modelIn(message, CardModel);
  if (!card) return;
  const drawn = content.cloneNode() as HTMLElement;
  drawn.innerHTML = await drawCard(card);
  patch(content, drawn);
}

export class SystemMessage extends ChatMessage {
  override async renderHTML(...args: Parameters<ChatMessage["renderHTML"]>): Promise<HTMLElement> {
    await partialsLoaded;
    await afterClick();
    const element = await super.renderHTML(...args);
    const card = modelIn(this, CardModel);
    const content = element.querySelector<HTMLElement>(".message-content");
    if (!card || !content) return element;
    content.innerHTML = await drawCard(card);
    content.dataset.card = this.uuid;
    // Bound on the card itself, as the chat log's own actions do not reach popouts.
    bindControls(content, () => ({ card: this.uuid }), { drawAgain: () => redrawMessage(this) });
    bindFolding(this, content, () => patchDrawing(this, content));
    watchClicks(content);
    noteDrawing(this, content);
    noteDrawn(this);
    foldOvertaken();
    return element;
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

  protected override _onUpdate(...args: Parameters<ChatMessage["_onUpdate"]>): void {
    super._onUpdate(...args);
    // A command's last write is to its card.
    if (modelIn(this, CardModel)) redraw(args[1]);
  }
}
