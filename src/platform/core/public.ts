/* What other people's code calls may be given anything. */
import { isData } from "./data";
import { refuse } from "./refusal";

export function checkObject<Input>(input: Input): Input {
  return isData(input) ? input : refuse("badInput", { field: "input" });
}

/** A rules function as it is exported. The function itself checks each field. */
export function publicRule<Input, Result>(
  rule: (input: Input) => Result,
): (input: Input) => Result {
  return (input) => rule(checkObject(input));
}
