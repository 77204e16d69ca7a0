/** The world in memory. Like Foundry's server, it knows rights and ids but nothing of the system's data models. */
import {
  applyChanges,
  asData,
  asList,
  deepClone,
  getProperty,
  isId,
  type Data,
} from "../shared/data";
import {
  OWNERSHIP_LEVELS,
  ownershipLevel,
  playerMayWrite,
  USER_ROLES,
} from "../shared/permissions";
import { EMBEDDED, embeddedIn, PACK_SETTING, WORLD_DOCUMENTS } from "../shared/protocol";
import type {
  DocumentName,
  Manifest,
  Operation,
  WorldData,
  WorldDocumentName,
  WorldPack,
  Write,
} from "../shared/protocol";
import { actorWithDelta } from "../shared/tokens";
import type { Surroundings } from "./surroundings";

interface Place {
  name: DocumentName;
  data: Data;
  parent: Place | null;
}

const byId = (list: Data[], id: unknown): Data | undefined =>
  list.find((entry) => entry._id === id);

export class Store {
  constructor(
    readonly world: WorldData,
    private readonly manifest: Manifest,
    private readonly surroundings: Surroundings,
  ) {}

  /** Checks the whole operation, then applies it. Throws, with nothing changed, if any entry is refused. */
  write(requested: Operation, userId: string): Write {
    const operation = this.upsertSetting(deepClone(requested));
    const { action, documentName: name, parentUuid, entries, options } = operation;
    const pack = operation.pack ? this.writablePack(operation.pack, userId) : undefined;
    const parent = parentUuid ? this.resolve(parentUuid, pack) : null;
    const list = this.children(parent, name, pack);
    const recursive = options.recursive !== false;

    const taken = new Set(list.map((entry) => entry._id));
    for (const entry of entries) {
      if (action === "create") {
        identify(
          name,
          entry,
          options.keepId === true,
          options.keepEmbeddedIds !== false,
          this.surroundings.newId,
        );
        if (taken.has(entry._id))
          throw new Error(`The _id [${String(entry._id)}] already exists among ${name}s.`);
        taken.add(entry._id);
      }
      const data = action === "create" ? entry : byId(list, entry._id);
      if (!data) throw new Error(`${name} "${String(entry._id)}" does not exist.`);
      this.authorise(operation, { name, data, parent }, entry, userId);
    }

    for (const entry of entries) {
      const stored = byId(list, entry._id);
      if (action !== "delete") {
        const kept = recursive ? {} : asData(stored?._stats);
        entry._stats = { ...kept, ...this.stamp(entry, userId, action === "create") };
      }
      if (!stored) list.push(deepClone(entry));
      else if (action === "update") applyChanges(stored, entry, recursive);
      else list.splice(list.indexOf(stored), 1);
    }
    if (parent?.name === "Combat" && "combatTurn" in options) parent.data.turn = options.combatTurn;
    if (name === "Setting") this.followPackLocks();
    return { ...operation, userId, ...this.saveDelta(operation, parent) };
  }

  private isGM(userId: string): boolean {
    return Number(byId(this.world.User, userId)?.role) >= USER_ROLES.ASSISTANT;
  }

  private writablePack(id: string, userId: string): WorldPack {
    const pack = this.world.packs?.find(({ name }) => `world.${name}` === id);
    if (!pack || pack.locked) throw new Error(`The pack ${id} is locked.`);
    if (!this.isGM(userId)) throw new Error(`This user lacks permission to write in ${id}.`);
    return pack;
  }

  private followPackLocks(): void {
    const setting = this.world.Setting.find(({ key }) => key === PACK_SETTING);
    const configuration = asData(setting && JSON.parse(String(setting.value)));
    for (const pack of this.world.packs ?? []) {
      const { locked } = asData(configuration[`world.${pack.name}`]);
      if (typeof locked === "boolean") pack.locked = locked;
    }
  }

  /** Two GMs may both set a setting for the first time. */
  private upsertSetting(operation: Operation): Operation {
    if (operation.documentName !== "Setting" || operation.action !== "create") return operation;
    const [entry] = operation.entries;
    const stored = this.world.Setting.find((setting) => setting.key === entry?.key);
    if (!stored) return operation;
    return { ...operation, action: "update", entries: [{ _id: stored._id, value: entry?.value }] };
  }

  private stamp(entry: Data, userId: string, created: boolean): Data {
    const now = this.surroundings.now();
    const origin = created
      ? { createdTime: now, systemId: this.manifest.id, systemVersion: this.manifest.version }
      : {};
    return { ...asData(entry._stats), ...origin, modifiedTime: now, lastModifiedBy: userId };
  }

  private resolve(uuid: string, pack?: WorldPack): Place {
    const parts = uuid.replace(/^Compendium\.[^.]+\.[^.]+\./, "").split(".");
    let place: Place | null = null;
    for (let index = 0; index < parts.length; index += 2) {
      const name = parts[index] as DocumentName;
      const data = byId(this.children(place, name, pack), parts[index + 1]);
      if (!data) throw new Error(`${uuid} does not exist.`);
      place = { name, data, parent: place };
    }
    return place as Place;
  }

  /** Under a token, the "children" are one throwaway actor, which `saveDelta` folds back into the delta. */
  private children(parent: Place | null, name: DocumentName, pack?: WorldPack): Data[] {
    if (parent?.name === "Token" && name === "Actor") {
      const base = byId(this.world.Actor, parent.data.actorId);
      return base && !parent.data.actorLink ? [actorWithDelta(base, parent.data.delta)] : [];
    }
    const field = parent && EMBEDDED[parent.name]?.[name];
    if (parent && field) return (parent.data[field] ??= []) as Data[];
    if (!parent && pack?.type === name) return pack.documents;
    if (!parent && !pack && WORLD_DOCUMENTS.some((known) => known === name))
      return this.world[name as WorldDocumentName];
    throw new Error(`A ${name} cannot be stored in ${parent?.name ?? pack?.name ?? "the world"}.`);
  }

  private saveDelta(operation: Operation, parent: Place | null): Pick<Write, "delta"> {
    const path: Place[] = [];
    for (let place = parent; place; place = place.parent) path.unshift(place);
    const [scene, token, actor, item] = path;
    if (!scene || token?.name !== "Token") return {};

    const delta = (token.data.delta = asData(token.data.delta));
    if (actor) {
      const field = item || operation.documentName === "Item" ? "items" : "effects";
      const ids = item ? [item.data._id] : operation.entries.map((entry) => entry._id);
      const changed = ids.map(
        (_id) => byId(asList(actor.data[field]), _id) ?? { _id, _tombstone: true },
      );
      const children = new Map(
        [...asList(delta[field]), ...changed].map((child) => [child._id, child]),
      );
      delta[field] = [...children.values()];
    } else {
      const recursive = operation.options.recursive !== false;
      for (const entry of operation.entries)
        applyChanges(delta, { ...entry, "-=_id": null }, recursive);
    }
    return {
      delta: {
        tokenUuid: `Scene.${String(scene.data._id)}.Token.${String(token.data._id)}`,
        data: delta,
      },
    };
  }

  private authorise({ action }: Operation, place: Place, changes: Data, userId: string): void {
    if (this.isGM(userId)) return;
    const user = byId(this.world.User, userId);
    const owner = this.owns(place, userId);
    const reserved =
      this.manifest.documentTypes?.[place.name]?.[String(place.data.type)]?.gmOnlyFields ?? [];
    const intrudes =
      action === "update" &&
      reserved.some((path) => getProperty(changes.system, path) !== undefined);
    const embedded = place.parent !== null;
    if (!intrudes && playerMayWrite({ action, documentName: place.name, embedded, owner, changes }))
      return;
    throw new Error(
      `User ${String(user?.name)} lacks permission to ${action} ${place.name} [${String(changes._id)}]`,
    );
  }

  private owns({ name, data, parent }: Place, userId: string): boolean {
    const ownsActor = (id: unknown): boolean =>
      ownershipLevel(byId(this.world.Actor, id)?.ownership, userId) >= OWNERSHIP_LEVELS.OWNER;
    if (name === "User") return data._id === userId;
    if (name === "ChatMessage") return data.author === userId;
    if (name === "Token" || name === "Combatant") return ownsActor(data.actorId);
    // The order of turns is the client's business, so owning any combatant is enough here.
    if (name === "Combat")
      return asList(data.combatants).some((combatant) => ownsActor(combatant.actorId));
    if (parent && name !== "Actor") return this.owns(parent, userId);
    return ownershipLevel(data.ownership, userId) >= OWNERSHIP_LEVELS.OWNER;
  }
}

function identify(
  name: DocumentName,
  data: Data,
  keepId: boolean,
  keepEmbeddedIds: boolean,
  newId: () => string,
): void {
  if (!keepId || !isId(data._id)) data._id = newId();
  for (const [childName, field] of embeddedIn(name)) {
    for (const child of asList(data[field]))
      identify(childName, child, keepEmbeddedIds, keepEmbeddedIds, newId);
  }
}
