/* The dramatic tops of a god-weapon's cards. */
import { actorNamedIn, type Drama, type Staging } from "../../platform/cards/drama";
import type { ActorName } from "../../platform/core/names";
import { t } from "../../platform/foundry/i18n";

export const bearerDrama = (name: ActorName): Drama => ({
  kind: "bearer",
  material: "bronze",
  headline: t("BM.Drama.bearer"),
  faces: [name],
  weight: "solemn",
});

export const powerDrama = (bearer: ActorName, power: string, hasFailed: boolean): Drama => ({
  kind: "power",
  material: "leather",
  headline: power,
  faces: [bearer],
  ...(hasFailed && { weight: "faint" }),
});

/** For a line whose `field` names the new bearer. */
const newBearerIn =
  (field: string): Staging =>
  (line) => {
    const name = actorNamedIn(line, field);
    return name && bearerDrama(name);
  };

export const dramatic: Record<string, Staging> = {
  "BM.Notice.given": newBearerIn("to"),
  "BM.Notice.takenUp": newBearerIn("to"),
  "BM.Weapons.seized": newBearerIn("name"),
};
