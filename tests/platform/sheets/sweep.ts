/** What the sweep does inside a tab. Each function goes to `evaluate`, so it sees nothing else of this file. */

/** Gives the tab `sweep`, which finds fields and changes them. */
export function installSweep() {
  // A form's `reset` box would discard its other fields.
  const FIELDS =
    ":is(input, select, textarea):is([name], [data-do]):enabled:not([readonly], [name=reset]), prose-mirror";
  const swept = new Set();
  const fieldsIn = (root) =>
    [...root.querySelectorAll(FIELDS)].filter(
      (field) => !field.parentElement.closest("prose-mirror"),
    );
  const isBox = ({ type }) => type === "checkbox" || type === "radio";
  /** A sheet may show a number with its sign. */
  const valueOf = (field) => (isBox(field) ? field.checked : field.value.replace(/^\+/, ""));
  const ownerOf = (field, uuid) => field.closest("[data-item]")?.dataset.item || uuid;

  /** The same for one stored value on any sheet, and after a reload. */
  function keyOf(field, uuid) {
    const { do: command, row, key = row } = field.dataset;
    const { location, actor } = field.closest("[data-location], tr[data-actor]")?.dataset ?? {};
    const place = command && (location ?? actor);
    const member = field.type === "radio" || "member" in field.dataset ? field.value : "";
    return [ownerOf(field, uuid), field.name, command, key, place, member].join("|");
  }

  function schemaOf(field, uuid) {
    const steps = field.name.split(".").slice(1);
    const { schema } = (uuid.includes(".") && fromUuidSync(ownerOf(field, uuid))?.system) || {};
    return steps.reduce((node, step) => node?.element ?? node?.fields?.[step], schema);
  }

  function otherText(field, uuid) {
    // A text that is to be parsed shows an example of what it takes.
    if (field.matches(".bm-import textarea")) return field.placeholder;
    if (/damage/i.test(field.name) && !schemaOf(field, uuid)?.integer && uuid !== "form")
      return "2d6+1";
    if (!field.matches(".bm-number, [type=range]")) return `« Essai » <b>n° ${swept.size}</b> & co`;
    const { min = 0, max = field.max || Infinity } = schemaOf(field, uuid) ?? {};
    const shown = Number(field.value) || 0;
    // Lower where it can be, since many a figure has a ceiling that another sets.
    return String(shown > Math.max(min, 1) || shown >= max ? shown - 1 : Math.max(min, shown + 1));
  }

  function write(editor) {
    editor.querySelector(".toggle").click();
    editor.querySelector("[contenteditable]").innerHTML =
      `<p>« Essai » <strong>n° ${swept.size}</strong> &lt;b&gt; &amp; co</p>`;
    editor.querySelector(".save").click();
  }

  function change(field, uuid) {
    if (field.matches("prose-mirror")) return write(field);
    if (isBox(field)) return field.click();
    if (field.options) {
      const others = [...field.options].filter(({ selected, disabled }) => !selected && !disabled);
      field.value = (
        others.find(({ index }) => index > field.selectedIndex) ??
        others[0] ??
        field
      ).value;
    } else field.value = otherText(field, uuid);
    for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
    field.dispatchEvent(new FocusEvent("focusout", { bubbles: true }));
  }

  const stacks = new WeakMap();
  const { prototype } = foundry.applications.api.ApplicationV2;
  const { render } = prototype;
  prototype.render = function (...args) {
    if (!stacks.has(this)) stacks.set(this, new Error().stack);
    return render.apply(this, args);
  };

  globalThis.sweep = {
    /** A window's class, and the calls that first drew it. */
    originOf({ id }) {
      const window = foundry.applications.instances.get(id);
      return { className: window.constructor.name, stack: stacks.get(window) ?? "" };
    },

    /** Changes the fields of a window that it has not changed yet. Gives what each now holds, by key. */
    changeNew(root, uuid) {
      const changed = {};
      for (const field of fieldsIn(root)) {
        const key = keyOf(field, uuid);
        if (swept.has(root.id + key)) continue;
        swept.add(root.id + key);
        change(field, uuid);
        changed[key] = valueOf(field);
      }
      return changed;
    },

    /** Puts back all the groups of radio buttons but the first, since a roll takes only a few aspects. A difficulty leaves dice to roll. */
    keepOneChoice(root) {
      const groups = [...root.querySelectorAll("[role=radiogroup]")];
      for (const group of groups.filter((each, at) => at > 0 || each.closest(".bm-scale")))
        group.querySelector("[type=radio]").click();
    },

    read: (root, uuid) =>
      Object.fromEntries(fieldsIn(root).map((field) => [keyOf(field, uuid), valueOf(field)])),

    /** For a field that another's change has taken off the sheet. */
    stored(key) {
      const [uuid, path, , , , member] = key.split("|");
      const child = (data, step) =>
        Array.isArray(data) ? data.find(({ id }) => id === step) : data?.[step];
      const value = path.split(".").reduce(child, fromUuidSync(uuid).toObject());
      if (member) return value.includes(member);
      return typeof value === "boolean" ? value : String(value);
    },

    /** Puts a row in each list of a sheet, by its blank row or its button. */
    addRows(root) {
      for (const row of root.querySelectorAll(".bm-new-row")) {
        const first = row.querySelector("input");
        first.value = "Nouveau";
        first.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
      }
      for (const button of root.querySelectorAll("[data-do=addRow]")) button.click();
    },

    async open(uuid, editing) {
      const { sheet } = fromUuidSync(uuid);
      sheet.editing = editing;
      await sheet.render({ force: true });
      return sheet.element;
    },
  };

  globalThis.warnings = [];
  new MutationObserver((changes) =>
    warnings.push(
      ...changes
        .flatMap(({ addedNodes }) => [...addedNodes])
        .filter((notice) => !notice.matches(".info"))
        .map(({ textContent }) => textContent),
    ),
  ).observe(document.querySelector("#notifications"), { childList: true });
}
