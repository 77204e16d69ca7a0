import type { Data } from "../../shared/data";
import { CONFIG } from "../config";
import type { Actor } from "../documents/actor";
import type { Document } from "../documents/document";
import { Hooks } from "../hooks";
import { getDragEventData } from "../ui/dom";
import { world } from "../world";
import { DocumentSheetV2 } from "./document-sheet";
import type { RenderOptions } from "./options";

export class ItemSheetV2 extends DocumentSheetV2 {
  get item(): Document {
    return this.document;
  }

  get actor(): Document | null {
    return this.document.parent;
  }
}

export class ActorSheetV2 extends DocumentSheetV2 {
  get actor(): Actor {
    return this.document as Actor;
  }

  get token(): Document | null {
    return this.actor.token;
  }

  protected override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    if (!this.isEditable) return;
    this.element.ondragover = (event) => event.preventDefault();
    this.element.ondrop = (event) => {
      event.preventDefault();
      void this._onDrop(event);
    };
    for (const element of this.element.querySelectorAll<HTMLElement>(".draggable")) {
      element.draggable = true;
      element.ondragstart = (event) => {
        void this._onDragStart(event);
        if (event.dataTransfer?.items.length) event.stopPropagation();
      };
    }
  }

  protected _onDragStart(event: DragEvent): Promise<void> {
    const item = this.actor.items.get((event.currentTarget as HTMLElement).dataset.itemId);
    if (item) event.dataTransfer?.setData("text/plain", JSON.stringify(item.toDragData()));
    return Promise.resolve();
  }

  protected async _onDrop(event: DragEvent): Promise<void> {
    const data = getDragEventData(event);
    if (!Hooks.call("dropActorSheetData", this.actor, this, data) || data.type !== "Item") return;
    await this._onDropItem(event, await CONFIG.Item.documentClass.fromDropData(data));
  }

  /** An item from elsewhere is copied, never moved. */
  protected async _onDropItem(_event: DragEvent, item: Document): Promise<Document | null> {
    if (!this.actor.isOwner || item.parent?.uuid === this.actor.uuid) return null;
    const data = item.pack ? world.Item.fromCompendium(item, { keepId: true }) : item.toObject();
    const keepId = !this.actor.items.has(item.id);
    return (await this.actor.createEmbeddedDocuments("Item", [data], { keepId }))[0] ?? null;
  }
}
