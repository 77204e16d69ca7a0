import type { DocumentName } from "../../shared/protocol";
import { DialogV2 } from "../apps/dialog";
import { i18n, say } from "../i18n";
import { h, select } from "./dom";

export async function askNameAndType(
  documentName: DocumentName,
  types: string[],
): Promise<{ name: string; type?: string } | null> {
  const typeLabel = (type: string): string => i18n.localize(`TYPES.${documentName}.${type}`);
  const name = h("input", { type: "text", name: "name", autofocus: true });
  const options = types.map((type): [string, string] => [type, typeLabel(type)]);
  const type = select(options, types[0] ?? "", { name: "type" });
  const content = h(
    "div",
    { class: "host-form" },
    h("label", {}, say("Name"), name),
    types.length > 0 && h("label", {}, say("Type"), type),
  );
  const buttons = [{ action: "ok", label: say("Create") }];
  if (!(await DialogV2.wait({ window: { title: say(`Create${documentName}`) }, content, buttons })))
    return null;
  if (types.length === 0) return { name: name.value.trim() || say("Untitled") };
  return { name: name.value.trim() || typeLabel(type.value), type: type.value };
}
