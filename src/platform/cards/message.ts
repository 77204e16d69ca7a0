import { template } from "../core/system";
import { redrawMessage } from "../foundry/adapter";
import { t } from "../foundry/i18n";
import { modelIn } from "../models/lookup";
import { bindControls } from "../ui/controls";
import { afterClick, rememberFocus } from "../ui/focus";
import { redraw } from "../ui/redraw";
import { CardModel } from "./card-model";
import { mayUndo } from "./history";

/** How many of the latest cards follow their actors and answer the keybindings. */
const RECENT = 30;
const recent = new Set<string>();

function remember(id: string): void {
  recent.add(id);
  if (recent.size > RECENT) recent.delete(recentCards().at(-1)?.parent.id ?? [...recent][0] ?? "");
}

/** The latest cards that this tab has drawn, newest first. Looking among them spares a walk through the whole chat. */
export function recentCards(): CardModel[] {
  for (const id of recent) if (!game.messages.has(id)) recent.delete(id);
  const cards = [...recent].flatMap((id) => modelIn(game.messages.get(id), CardModel) ?? []);
  return cards.sort((a, b) => b.parent.timestamp - a.parent.timestamp);
}

const changedActors = new Set<string>();

export const noteChanged = (actor: { uuid: string }): void => void changedActors.add(actor.uuid);

/** Draws again the cards whose preview the latest changes to actors have outdated. */
export function refreshLiveCards(): void {
  if (!changedActors.size) return;
  for (const card of recentCards()) {
    if (
      card.cancelled ||
      !card.isLive ||
      !card.participants().some((uuid) => changedActors.has(uuid))
    )
      continue;
    // A redraw would drop what the user is picking; their next step draws the card anyway.
    if (!document.querySelector(`[data-card="${card.parent.uuid}"] [data-pick]:checked`))
      redrawMessage(card.parent);
  }
  changedActors.clear();
}

async function drawCard(card: CardModel): Promise<string> {
  const { renderTemplate } = foundry.applications.handlebars;
  const { lastStep: step, cancelled, parent } = card;
  const { user } = game;
  if (!parent.isContentVisible)
    return renderTemplate(template("platform/card"), { concealed: true });
  const body = await renderTemplate(template(card.template), { ...card.view(), gm: user.isGM });
  const canUndo = step && mayUndo(user, card, step);
  return renderTemplate(template("platform/card"), {
    body,
    cancelled,
    undo: canUndo && {
      step: step.id,
      label: t(step.id === parent.id ? "BM.Card.undoCard" : `BM.Step.${step.command}`),
    },
    reveal: card.isHidden && card.steps.length > 0 && !cancelled && (user.isGM || parent.isAuthor),
  });
}

export class SystemMessage extends ChatMessage {
  override async renderHTML(...args: Parameters<ChatMessage["renderHTML"]>): Promise<HTMLElement> {
    await afterClick();
    const element = await super.renderHTML(...args);
    const card = modelIn(this, CardModel);
    const content = element.querySelector<HTMLElement>(".message-content");
    if (!card || !content) return element;
    content.innerHTML = await drawCard(card);
    content.dataset.card = this.uuid;
    // Bound on the card itself, as the chat log's own actions do not reach popouts.
    bindControls(content, () => ({ card: this.uuid }));
    remember(this.id ?? "");
    const focused = document.activeElement?.closest<HTMLElement>("[data-card]");
    if (focused?.dataset.card === this.uuid) {
      const restore = rememberFocus(focused);
      requestAnimationFrame(() => restore(content));
    }
    return element;
  }

  protected override _onUpdate(...args: Parameters<ChatMessage["_onUpdate"]>): void {
    super._onUpdate(...args);
    // A command's last write is to its card.
    if (modelIn(this, CardModel)) redraw(args[1]);
  }
}
