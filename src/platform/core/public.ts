/* Guards the functions that other people's code calls, which may be given any value. */
import { isData } from "./data";
import { refuse } from "./refusal";

export function checkObject<Input>(input: Input): Input {
  return isData(input) ? input : refuse("badInput", { field: "input" });
}

/**
 * Wraps a rules function for export, and refuses an input that is not an object. The function itself checks each field.
 */
export function publicRule<Input, Result>(
  rule: (input: Input) => Result,
): (input: Input) => Result {
  return (input) => rule(checkObject(input));
}
