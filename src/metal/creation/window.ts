import { template } from "../../platform/core/system";
import { openSheet, type Doc } from "../../platform/foundry/adapter";
import { notifyOnRefusal, t } from "../../platform/foundry/i18n";
import { sendEdit } from "../../platform/sheets/edit-command";
import { bindNewRows } from "../../platform/sheets/new-rows";
import { editFrom } from "../../platform/sheets/sheets";
import { bindControls } from "../../platform/ui/controls";
import { redraw } from "../../platform/ui/redraw";
import { showSingle, SystemWindow, windowWithId } from "../../platform/ui/window";
import { loadCatalogue } from "./catalogue";
import { addTypedItem } from "./edits";
import { currentSketch, forgetChanges, savedSketch } from "./saved-sketch";
import { futureUuid } from "./sketch";
import { creationView, type CreationView } from "./view";

const ID = "bm-creation";

/** The UUID of the part of the sketch that an element is about. */
function uuidAround(element: HTMLElement): string {
  const { item, actor } = element.closest<HTMLElement>("[data-item], [data-actor]")?.dataset ?? {};
  return item ?? actor ?? "";
}

/** Guides a user through a new bearer and its god-weapon. Every change is saved at once, so closing it loses nothing. */
class CreationWindow extends SystemWindow {
  static override DEFAULT_OPTIONS = {
    id: ID,
    classes: ["bm-creation"],
    window: { resizable: true },
    position: { width: 960, height: 690 },
  };

  static override PARTS = { body: { template: template("metal/creation/window") } };

  protected override readonly live = true;

  constructor(private readonly catalogue: Doc[]) {
    super();
  }

  override get title(): string {
    return t("BM.Menu.creation.name");
  }

  protected view(): CreationView {
    return creationView(currentSketch(), this.catalogue);
  }

  protected override listen(): void {
    bindControls(this.element, () => ({}), {
      drawAgain: () => redraw(),
      saveNamedField: (field) => sendEdit(uuidAround(field), editFrom(field)),
    });
    bindNewRows(this.element, uuidAround, (item) => notifyOnRefusal(() => addTypedItem(item)));
  }
}

export const openCreationWindow = (): Promise<void> =>
  showSingle(ID, async () => new CreationWindow(await loadCatalogue()));

/** Once the user's sketch is created, its bearer's sheet takes the window's place. */
export function handOverToSheet(actor: Doc): void {
  const sketch = savedSketch();
  if (!sketch || actor.uuid !== futureUuid(game.user.id, sketch, "bearer")) return;
  forgetChanges();
  void windowWithId(ID)?.close();
  openSheet(actor);
}
