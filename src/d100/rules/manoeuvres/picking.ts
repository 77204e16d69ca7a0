import type { Role } from "../arithmetic/rolls";
import { viewpointOf, type Exchange } from "../attack/exchange";
import { manoeuvreName, pickChoiceId, readPick } from "../attack/picks";
import { linePhrase } from "../engine/log";
import { DECLINE, optionLabel } from "../engine/pending";
import { pickOptions } from "./legality";
import { MANOEUVRES } from "./table";

/** Asks one side for the manoeuvres that it has won, until it has them all or forgoes the rest. */
export function pickManoeuvres(exchange: Exchange, role: Role, count: number): void {
  if (count === 0) return;
  const { resolution } = exchange;
  const { fighter } = exchange[role];
  resolution.log(count > 1 ? "winsMany" : "winsOne", { name: fighter.name, count }, { mark: role });
  for (let index = 0; index < count; index++) {
    const options = pickOptions(viewpointOf(exchange, role));
    const answer = resolution.choose(fighter, {
      id: pickChoiceId(role, index),
      question: linePhrase("picks", { name: fighter.name, number: index + 1, count }),
      options: [...options, { value: DECLINE, label: optionLabel("forgo") }],
    });
    const pick = readPick(answer);
    if (!pick) return;
    exchange.picks.push({ ...pick, role });

    const targetName = pick.target
      ? options.find(({ value }) => value === answer)?.label
      : undefined;
    resolution.log(
      targetName ? "pickedOn" : "picked",
      { manoeuvre: manoeuvreName(pick.manoeuvre), target: targetName ?? "" },
      { mark: MANOEUVRES[pick.manoeuvre].side },
    );
  }
}
