import { dataOf } from "../../platform/foundry/adapter";
import { SystemActorSheet } from "../../platform/sheets/sheets";
import { watch } from "../../platform/ui/redraw";

/** A sheet that also shows other actors, a bearer's god-weapon or a god-weapon's bearer, and follows them. */
export abstract class PairedSheet extends SystemActorSheet {
  #stopWatching: (() => void) | undefined;
  #drawn = "";

  protected abstract partners(): Actor[];

  #partnersData(): string {
    return JSON.stringify(this.partners().map(dataOf));
  }

  protected override async _onRender(
    ...args: Parameters<SystemActorSheet["_onRender"]>
  ): Promise<void> {
    await super._onRender(...args);
    this.#stopWatching ??= watch(() => {
      if (this.#partnersData() !== this.#drawn) void this.render();
    });
  }

  protected override _configureRenderOptions(
    ...args: Parameters<SystemActorSheet["_configureRenderOptions"]>
  ): void {
    super._configureRenderOptions(...args);
    this.#drawn = this.#partnersData();
  }

  protected override _onClose(...args: Parameters<SystemActorSheet["_onClose"]>): void {
    super._onClose(...args);
    this.#stopWatching?.();
    this.#stopWatching = undefined;
  }
}
