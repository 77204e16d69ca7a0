/** Six-sided dice. The card keeps their faces and works out the result; the roll only rolls and animates. */
class PoolRoll extends foundry.dice.Roll {
  get faces(): number[] {
    return this.dice.flatMap(({ results }) => results.map(({ result }) => result));
  }
}

/** Dice So Nice paints dice by the colour set that their flavour names. */
export const BLOOD = "bloodlust-blood";

export class TestRoll extends PoolRoll {
  /** Blood dice come first, as they do on the card. */
  static of(count: number, blood = 0): TestRoll {
    const terms: string[] = [];
    if (blood > 0) terms.push(`${blood}d6[${BLOOD}]`);
    if (count > blood) terms.push(`${count - blood}d6`);
    return new TestRoll(terms.join(" + "));
  }
}

export class ExalRoll extends PoolRoll {
  static of(count: number): ExalRoll {
    return new ExalRoll(`${count}d6`);
  }
}
