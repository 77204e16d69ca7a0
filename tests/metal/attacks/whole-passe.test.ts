import { expect, test } from "../../support/table";
import { playWholePasse } from "../../support/whole-passe";

test.use({ automation: true, folding: true });

test("a whole passe against eight guards and their captain costs the GM 8 gestures at most", async ({
  table,
}) => {
  // The GM's are four attacks, two first choices of targets, and the end of the passe.
  expect(await playWholePasse(table)).toEqual({ gm: 7, players: [13, 9], blows: 22 });
});
