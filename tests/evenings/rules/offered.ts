/** Rule 1: what was offered worked, or was refused for a reason of the game. */
import { differences, isRemembered, sayDifferences } from "../world";
import { causeOf, refusalIn, type Breach, type Played, type Rule } from "./rule";

/** No rule of the game gives these. The evenings install no module, drop no connection and type nothing long. */
const NEVER_TOLD =
  /\.(badInput|unexpected|cancelledByHook|writeCancelled|cardNotSaved|cardAltered|notList|unknownChoice|textTooLong|migrationFailed|stillWaiting)$/;

const WHOLE_NUMBER = /^[+−-]?\d[\d ]*$/;

function isGroundless({ key, data }, { place, step }: Played): boolean {
  if (key === "BM.Error.notWhole") return WHOLE_NUMBER.test(String(data.value));
  // A drop can bring anything, but a list or a button offers only what fits.
  if (key === "BM.Error.wrongKind") return !/^dr(ag|op)|^macro/.test(step.do);
  // A card or a window may outlive its subject, but the tracker shows the present.
  if (key === "BM.Error.documentGone") return place.kind === "tracker";
  return NEVER_TOLD.test(key);
}

function* judge(played: Played): Iterable<Breach> {
  const { errors, told, before, after, commands, step } = played;
  for (const error of errors)
    yield [
      `error: ${error
        .split("\n")[0]
        .replace(/\b\w{16}\b/g, "*")
        .slice(0, 100)}`,
      error.slice(0, 900),
    ];
  for (const phrase of told)
    if (isGroundless(phrase, played))
      yield [
        `${phrase.key.endsWith("notWhole") ? "a number" : causeOf(played)} gives ${phrase.key}`,
        JSON.stringify(phrase.data),
      ];

  const isOneRequest = commands.length <= 1 && step.in !== "foundry";
  const changed =
    refusalIn(played) && isOneRequest
      ? differences(before, after).filter(({ path }) => !isRemembered(path))
      : [];
  if (changed.length > 0)
    yield [`${causeOf(played)} is refused but writes`, sayDifferences(changed)];

  const isGift = played.offer.element?.dataset.item && step.value?.startsWith("token");
  const hasWindow = played.place.seat.windows.some(({ document }) => !document);
  const isToItself =
    isGift &&
    played.place.seat.tokens.some(
      ({ name, actor }) =>
        step.value === `token ${name}` &&
        played.offer.element.dataset.item.startsWith(`${actor?.uuid}.Item`),
    );
  if (isGift && !isToItself && before === after && told.length === 0 && !hasWindow)
    yield ["a drop on a token has no answer", `${step.on} on ${step.value}`];
}

export const offered = (): Rule => () => judge;
