import { phrase } from "../core/refusal";
import { notify, t } from "../foundry/i18n";
import { prompt } from "./prompt";

/** Only the page that was clicked in may copy, and that may be a detached window's. */
function focusedPage(): Document | undefined {
  const shown = [...foundry.applications.instances.values()].filter(({ rendered }) => rendered);
  return shown.map(({ element }) => element.ownerDocument).find((page) => page.hasFocus());
}

/** Foundry is often served over HTTP, where there is no `navigator.clipboard`. */
function copyByCommand(page: Document, text: string): boolean {
  let isCopied = false;
  function onCopy(event: ClipboardEvent): void {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
    isCopied = event.clipboardData !== null;
  }
  page.addEventListener("copy", onCopy, { capture: true });
  page.execCommand("copy");
  page.removeEventListener("copy", onCopy, { capture: true });
  return isCopied;
}

/** If the browser refuses, the line is shown for the user to copy. */
export async function copyLine(line: string): Promise<void> {
  const page = focusedPage();
  if (page && copyByCommand(page, line))
    return notify("info", phrase("BM.Import.copied", { line }));
  await prompt({
    title: t("BM.Import.copy"),
    hint: t("BM.Import.copyByHand"),
    action: t("BM.Import.close"),
    fields: [{ name: "line", label: t("BM.Import.text"), value: line }],
    submit: () => true,
  });
}
