/* What each reader gets of `@Test[…]`, `@Dégâts[…]`, `@Tension[…]` and `@État[…]`. */
import { plural, t } from "../../platform/foundry/i18n";
import { brokenTestText, WITHHELD, type Link, type LinkKind } from "../../platform/ui/links";
import { conditionSummary } from "../conditions/labels";
import { readOrdealText, SUBJECTS, type Subject } from "../rules/links/read-ordeal";
import { ordealSummary } from "../rules/links/write-ordeal";
import { askedTest, costsNothing, NO_COST, type AskedTest, type Ordeal } from "../rules/ordeal";
import { followLink } from "./follow";
import { lexicon } from "./lexicon";
import { TAGS } from "./source";

const summaryOf = (ordeal: Ordeal): string => ordealSummary(ordeal, { t, plural });

const testSummary = (test: AskedTest): string => summaryOf({ label: "", test, cost: NO_COST });

/** Only a request from the GM keeps a secret, holds a cost, or forbids help or an automatic success. */
const isFree = (test: AskedTest, { cost }: Ordeal): boolean =>
  costsNothing(cost) && !test.secret && !test.alone && !test.mustRoll;

/** Players never read a cost or an opponent. Of a secret test they read nothing, since its label may say what there is to find. */
function playersRead({ label, test }: Ordeal): string {
  if (test.kind !== "request") return label || WITHHELD;
  if (test.secret) return "";
  return label || testSummary({ ...askedTest(), skills: test.skills, difficulty: test.difficulty });
}

function gmHint(ordeal: Ordeal): string {
  const { condition } = ordeal.cost;
  const summary = summaryOf(ordeal);
  const whole = condition ? `${summary} (${conditionSummary(condition)})` : summary;
  return t("BM.Link.opensOrdeal", { ordeal: whole });
}

function readLink(subject: Subject, text: string, caption: string): Link {
  const ordeal = readOrdealText({ subject, text, label: caption }, lexicon);
  const { label, test } = ordeal;
  const control = followLink.name;
  const input = { subject, text, caption };
  if (game.user.isGM || test.kind !== "request" || !isFree(test, ordeal)) {
    const button = { label: label || summaryOf(ordeal), hint: gmHint(ordeal), control, input };
    return { buttons: [button], playersRead: playersRead(ordeal) };
  }
  const isChoice = test.skills.length > 1;
  const buttons = test.skills.map((skill) => ({
    label: (!isChoice && label) || testSummary({ ...test, skills: [skill] }),
    hint: t("BM.Link.hint"),
    control,
    input: { ...input, skill },
  }));
  return { title: isChoice ? label : "", buttons, conjunction: t("BM.Link.or") };
}

export const ordealLinks: LinkKind[] = SUBJECTS.map((subject) => ({
  tags: Object.values(TAGS[subject]),
  read: (text, label) => readLink(subject, text, label),
  playersReadBroken: subject === "test" ? brokenTestText : (_text, label) => label || WITHHELD,
}));
