import { CardModel, type CardDigest } from "../../platform/cards/card-model";
import type { Deed } from "../../platform/chronicle/rules/deeds";
import { phrase, type Phrase } from "../../platform/core/refusal";
import { say, t } from "../../platform/foundry/i18n";
import { choice, text, withFields } from "../../platform/models/fields";
import { modelsIn } from "../../platform/models/lookup";
import { AspectModel } from "../actors/items";
import { bonusLines } from "../god-weapons/sheet-view";
import { startingRank } from "../rules/creation";
import { SKILLS } from "../rules/skills";
import { pairOf, totalsOf, type Pair, type TotalView } from "./pair";
import { futureUuid, isCreated, parseSketch, ROLES, type Sketch } from "./sketch";

export const ANSWERS = ["approved", "returned"] as const;

type Status = (typeof ANSWERS)[number] | "waiting" | "lapsed";

interface Line {
  label: string;
  text: string;
}

interface CreationCardView {
  title: string;
  subtitle: string;
  lines: Line[];
  totals: TotalView[];
  status: string;
  mayAnswer: boolean;
  mayResume: boolean;
}

const scoredAspects = ({ items }: Actor): string[] =>
  modelsIn(items, AspectModel).map(({ parent: { name }, score, flaw }) =>
    flaw ? `${name} ${score} (${t("BM.Use.flaw")})` : `${name} ${score}`,
  );

function linesOf({ bearer, weapon }: Pair): Line[] {
  const skills = SKILLS.filter((skill) => bearer.skills[skill] > startingRank(skill))
    .sort((a, b) => bearer.skills[b] - bearer.skills[a])
    .map((skill) => `${t(`BM.Skill.${skill}`)} ${bearer.skills[skill]}`);
  const gear = bearer.parent.items.filter(({ system }) => !(system instanceof AspectModel));
  const lists = {
    "BM.Sheet.skills": skills,
    "BM.Sheet.aspects": scoredAspects(bearer.parent),
    "BM.Sheet.gear": gear.map(({ name }) => name),
    "TYPES.Actor.godWeapon": weapon ? [weapon.shape, ...bonusLines(weapon)] : [],
    "BM.Creation.Total.weaponAspects": weapon ? scoredAspects(weapon.parent) : [],
    "BM.Sheet.powers": weapon?.powers.map(({ parent, rank }) => `${parent.name} ${rank}`) ?? [],
  };
  return Object.entries(lists)
    .map(([key, entries]) => ({ label: t(key), text: entries.filter(Boolean).join(", ") }))
    .filter(({ text }) => text);
}

/** A sketch that its author has sent, and the GM's answer. The others learn only who has come, once it is approved. */
export class CreationCard extends withFields(CardModel, {
  /** As JSON. */
  sketch: text(),
  answer: choice(["", ...ANSWERS] as const),
}) {
  /** Parsing builds every document of the sketch, so it is done once. */
  #parsed: { json: string; sketch: Sketch | null } | undefined;

  get template(): string {
    return "metal/creation/card";
  }

  get #authorId(): string {
    return this.parent.author?.id ?? "";
  }

  /** Null if the card was rewritten into something that is no sketch. */
  get sent(): Sketch | null {
    if (this.#parsed?.json !== this.sketch)
      this.#parsed = { json: this.sketch, sketch: parseSketch(this.sketch) };
    return this.#parsed.sketch;
  }

  get status(): Status {
    if (this.answer) return this.answer;
    const { sent } = this;
    return sent && this.#authorId && !isCreated(this.#authorId, sent) ? "waiting" : "lapsed";
  }

  override get isLive(): boolean {
    return true;
  }

  override get revealControl(): string | null {
    return this.answer === "approved" ? super.revealControl : null;
  }

  participants(): string[] {
    const { sent } = this;
    return sent ? ROLES.map((role) => futureUuid(this.#authorId, sent, role)) : [];
  }

  get #title(): string {
    const { bearer, weapon } = this.sent ?? {};
    if (!bearer) return t("TYPES.ChatMessage.creation");
    if (!weapon) return bearer.name;
    return t("BM.Creation.pair", { bearer: bearer.name, weapon: weapon.name });
  }

  get #arrival(): Phrase | null {
    const { sent } = this;
    if (!sent || this.answer !== "approved") return null;
    const bearer = sent.bearer.name;
    if (!sent.weapon) return phrase("BM.Creation.arrives", { bearer });
    return phrase("BM.Creation.arrivesArmed", { bearer, weapon: sent.weapon.name });
  }

  override deeds(): Deed[] {
    const arrival = this.#arrival;
    return arrival ? [{ topic: "bearer", phrase: arrival, step: this.lastStep }] : [];
  }

  override digest(): CardDigest {
    const { status } = this;
    const stage = status === "waiting" || status === "returned" ? "waiting" : "settled";
    return { stage, title: this.#title, outcome: t(`BM.Creation.Status.${status}`) };
  }

  view(): CreationCardView {
    const { sent, status } = this;
    const pair = sent && (game.user.isGM || this.parent.isAuthor) ? pairOf(sent) : null;
    const totals = pair ? Object.values(totalsOf(pair)).flat() : [];
    return {
      title: this.#title,
      subtitle: t("TYPES.ChatMessage.creation"),
      lines: pair ? linesOf(pair) : [],
      totals: totals.filter(
        ({ id, warning }) => warning !== null || ["skills", "aspects", "weapon"].includes(id),
      ),
      status: this.#arrival ? say(this.#arrival) : t(`BM.Creation.Status.${status}`),
      mayAnswer: game.user.isGM && status === "waiting",
      mayResume: this.parent.isAuthor && status === "returned",
    };
  }
}
