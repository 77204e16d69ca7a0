/* Between documents and the rules: copies of fighters go out, and what became of them comes back. */
import { combatantOf, type CombatantModel } from "../../platform/combat/models";
import type { CommandDraft } from "../../platform/commands/command-draft";
import { phrase } from "../../platform/core/refusal";
import { dataOf } from "../../platform/foundry/adapter";
import {
  activeScene,
  findModel,
  itemsOf,
  modelsIn,
  requireModel,
} from "../../platform/models/lookup";
import { FighterModel } from "../models/fighter";
import { ArmourModel, WeaponModel } from "../models/items";
import { Cast } from "../rules/cast";
import { isDead } from "../rules/conditions";
import type { Fighter } from "../rules/fighter";
import type { World } from "../rules/play";
import type { Weapon } from "../rules/weapons";
import { herculeanTenth } from "../settings";

/** Tells the current turn from any other, in any combat. */
export function turnOf(combatant: CombatantModel | null): string {
  const turn = combatant?.combat.currentTurn;
  return turn ? `${combatant.combat.parent.id} ${turn.id}` : "";
}

const hasHadTurn = ({ combat, parent }: CombatantModel): boolean =>
  combat.trail.some(({ round, combatant }) => round === combat.round && combatant === parent.id);

function copyOf(model: FighterModel, draft?: CommandDraft): Fighter {
  const combatant = combatantOf(model.parent);
  return structuredClone({
    ...model.asFighter(draft?.edit(model)),
    pointsLeft: combatant?.actions.left ?? Infinity,
    alert: combatant !== null && hasHadTurn(combatant),
  });
}

/** The others in the actor's combat, or with none, on its scene. Hidden ones are nobody's to choose. */
function bystandersOf(uuid: string): Fighter[] {
  const { parent: actor } = requireModel(uuid, FighterModel);
  const scene = actor.token?.parent ?? activeScene();
  const places = combatantOf(actor)?.combat.parent.turns ?? scene?.tokens.contents ?? [];
  const actors = new Set(places.map((place) => (place.hidden ? null : place.actor)));
  return modelsIn(actors, FighterModel)
    .map((model) => model.asFighter())
    .filter((fighter) => !isDead(fighter));
}

/** `seed` is the id of the card or command; `actor`, the UUID of the one whom bystanders stand around. */
export function worldOf(seed: string, actor = "", draft?: CommandDraft): World {
  let bystanders: Fighter[] | undefined;
  return {
    seed,
    now: game.time.worldTime,
    tenth: herculeanTenth.get(),
    bystanders: () => (bystanders ??= bystandersOf(actor)),
    fighter(id) {
      const model = findModel(id, FighterModel);
      return model && copyOf(model, draft);
    },
  };
}

const itemIn = (actor: string, id: string): WeaponModel =>
  requireModel(`${actor}.Item.${id}`, WeaponModel);

function storeWeapon(
  draft: CommandDraft,
  holder: Actor,
  { id, from, hand, wear, style }: Weapon,
): void {
  if (!from) return void Object.assign(draft.edit(itemIn(holder.uuid, id)), { hand, wear });
  const { parent: item, _source } = itemIn(from.fighter, from.id);
  draft.delete(item);
  draft.create("Item", { ...dataOf(item), system: { ..._source, hand, wear, style } }, holder, id);
}

export function store(draft: CommandDraft, cast: Cast): void {
  for (const { id, fatigue, locations, conditions, weapons, armours } of cast.fighters.values()) {
    const model = requireModel(id, FighterModel);
    Object.assign(draft.edit(model), { fatigue, locations, conditions });
    for (const weapon of weapons) storeWeapon(draft, model.parent, weapon);
    for (const armour of itemsOf(model.parent, ArmourModel)) {
      draft.edit(armour).lost =
        armours.find((copy) => copy.id === armour.parent.id)?.lost ?? armour._source.lost;
    }
  }
}

/** Changes fighters outside any play, and says on the command's notice what happened. */
export function affect(
  draft: CommandDraft,
  actors: (Actor | null)[],
  change: (cast: Cast, fighter: Fighter) => void,
  turn = "",
): void {
  const cast = new Cast(worldOf(draft.newId(), "", draft), turn);
  for (const { parent } of modelsIn(new Set(actors), FighterModel)) {
    const told = cast.lines.length;
    change(cast, cast.fighter(parent.uuid));
    const lines = cast.lines.slice(told);
    // What befalls a hidden combatant would give it away.
    const secret = lines.length > 0 && combatantOf(parent)?.parent.hidden;
    for (const line of lines.filter((each) => "phrase" in each)) {
      draft.notice(line.phrase, secret ? parent : undefined);
      if (line.detail) draft.notice(phrase("BM.D100.Line.timeLeft", { left: line.detail }), parent);
    }
  }
  cast.clearTheFallen();
  store(draft, cast);
}
