import { t } from "../../platform/foundry/i18n";
import { scaleView, type ScaleView } from "../../platform/ui/scale";
import { GRADES, type Grade } from "../rules/arithmetic/rolls";

/** The six grades. `figureOf` gives what is written under each. */
export const gradeScale = (
  value: Grade,
  figureOf: (grade: Grade) => string = () => "",
): ScaleView =>
  scaleView(
    { name: "grade", label: t("BM.D100.Card.grade"), value },
    GRADES.map((grade) => ({
      label: t(`BM.D100.Grade.${grade}`),
      options: [{ value: grade, label: figureOf(grade) }],
    })),
  );
