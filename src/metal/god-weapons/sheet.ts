import { valueAt } from "../../platform/core/data";
import { template } from "../../platform/core/system";
import { hooks, loadDocument } from "../../platform/foundry/adapter";
import { onTokenDrop } from "../../platform/giving/drops";
import { findModel, modelIn } from "../../platform/models/lookup";
import { FULL_SHEET } from "../../platform/ui/placement";
import { MetalActor } from "../actors/metal-actor";
import type { EmptyView } from "../rolls/labels";
import { bearerOf } from "./bearers";
import { forgeGodWeapon, giveGodWeapon } from "./commands";
import { GodWeaponModel } from "./model";
import { PairedSheet } from "./paired-sheet";
import { godWeaponView, type GodWeaponView } from "./sheet-view";

interface GodWeaponSheetView extends GodWeaponView {
  tabs: Record<string, { id: string }>;
}

export class GodWeaponSheet extends PairedSheet {
  static override DEFAULT_OPTIONS = {
    classes: ["bm-god-weapon"],
    position: FULL_SHEET,
  };

  static PARTS = {
    body: { template: template("metal/god-weapons/sheet"), scrollable: [".bm-pane.active"] },
    notes: { template: template("metal/actors/notes") },
  };

  static override TABS = {
    main: {
      tabs: [{ id: "play" }, { id: "history" }, { id: "notes" }],
      initial: "play",
      labelPrefix: "BM.Tab",
    },
  };

  protected partners(): Actor[] {
    const weapon = modelIn(this.document, GodWeaponModel);
    const bearer = weapon && bearerOf(weapon);
    return bearer ? [bearer.parent] : [];
  }

  protected view(): GodWeaponSheetView | EmptyView {
    const weapon = modelIn(this.document, GodWeaponModel);
    return weapon ? { ...godWeaponView(weapon), tabs: this._prepareTabs("main") } : {};
  }
}

/** A god-weapon is one of a kind: dropped on a bearer, it changes hands. Only a pack's is copied. */
async function dropOn(taker: MetalActor, uuid: string): Promise<void> {
  const weapon = modelIn(await loadDocument(uuid), GodWeaponModel);
  if (!weapon || taker.borne(uuid)) return;
  if (weapon.parent.pack) await forgeGodWeapon({ actor: taker.uuid, original: uuid });
  else await giveGodWeapon({ weapon: uuid, to: taker.uuid });
}

export function registerGodWeaponDrops(): void {
  hooks().on("dropActorSheetData", (actor: Actor, _sheet: unknown, data: unknown) => {
    const taker = modelIn(actor, MetalActor);
    const uuid = valueAt(data, ["uuid"]);
    if (taker && valueAt(data, ["type"]) === "Actor" && typeof uuid === "string")
      void dropOn(taker, uuid);
  });
  onTokenDrop("Actor", (uuid, actor) => {
    const taker = modelIn(actor, MetalActor);
    if (!taker || !findModel(uuid, GodWeaponModel)) return false;
    void dropOn(taker, uuid);
    return true;
  });
}
