import { phrase } from "../core/refusal";
import { notify, t } from "../foundry/i18n";
import { prompt } from "./prompt";

/** Foundry is often served over HTTP, where there is no `navigator.clipboard`. */
function copyByCommand(text: string): boolean {
  let isCopied = false;
  function onCopy(event: ClipboardEvent): void {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
    isCopied = event.clipboardData !== null;
  }
  document.addEventListener("copy", onCopy, { capture: true });
  document.execCommand("copy");
  document.removeEventListener("copy", onCopy, { capture: true });
  return isCopied;
}

/** If the browser refuses, the line is shown for the user to copy. */
export async function copyLine(line: string): Promise<void> {
  if (copyByCommand(line)) return notify("info", phrase("BM.Import.copied", { line }));
  await prompt({
    title: t("BM.Import.copy"),
    hint: t("BM.Import.copyByHand"),
    action: t("BM.Import.close"),
    fields: [{ name: "line", label: t("BM.Import.text"), value: line }],
    submit: () => true,
  });
}
