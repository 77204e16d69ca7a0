/* Every card stores all the fields of `Exchange`, and fills those that it needs. This file tells from them what it is. */
import { MAIN_TEST, testOf, type Ask, type Exchange, type Strike, type TestData } from "./exchange";
import type { PowerUse } from "./power-effects";
import { stakeOf, type Stake } from "./refs";

/** What an exchange is, with the parts that only its kind has. They are the stored objects, so a draft may edit them. */
export type ExchangeByKind =
  /** One actor's own test: a plain one, care for a wound, or a block. */
  | { kind: "test"; test: TestData }
  | { kind: "attack"; attack: TestData }
  | { kind: "band"; strikes: Strike[] }
  /** A power with no roll has no `test`. `use` is null on a card that was posted before cards stored it. */
  | { kind: "power"; powerId: string; use: PowerUse | null; test: TestData | undefined }
  /** The GM asks for tests. */
  | { kind: "request"; asks: [Ask, ...Ask[]] }
  | { kind: "opposed"; sides: Ask[]; stake: Stake }
  /** The exal's test, with the hits and the asks of its effect. */
  | { kind: "fluid"; scene: string }
  /** Damage that comes from no roll. */
  | { kind: "damage" };

/** A test's or an attack's exchange reads as such once its main test is recorded, and a band's once it has a strike. */
export function readExchange(exchange: Exchange): ExchangeByKind {
  const { opposition, strikes, power, use, scene, asks } = exchange;
  const test = testOf(exchange, MAIN_TEST);
  if (opposition) return { kind: "opposed", sides: asks, stake: stakeOf(opposition) };
  if (strikes.length > 0) return { kind: "band", strikes };
  if (power) return { kind: "power", powerId: power, use, test };
  if (test?.purpose === "attack") return { kind: "attack", attack: test };
  if (test) return { kind: "test", test };
  if (scene) return { kind: "fluid", scene };
  const [first, ...others] = asks;
  return first ? { kind: "request", asks: [first, ...others] } : { kind: "damage" };
}

export const kindOf = (exchange: Exchange): ExchangeByKind["kind"] => readExchange(exchange).kind;

/** The exchange's own parts if it is of this kind, else null. */
export function exchangeAs<Kind extends ExchangeByKind["kind"]>(
  exchange: Exchange,
  kind: Kind,
): Extract<ExchangeByKind, { kind: Kind }> | null {
  const isWanted = (read: ExchangeByKind): read is Extract<ExchangeByKind, { kind: Kind }> =>
    read.kind === kind;
  const read = readExchange(exchange);
  return isWanted(read) ? read : null;
}
