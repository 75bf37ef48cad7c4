// Carries what a player has filled in over a reload that they did not ask for. It works on the document, so that it
// holds for every screen's fields.
import { stored } from "./stored";

type Field = HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement;
type Filled = { value: string | boolean; focused: boolean };

const kept = stored<{ path: string; fields: Record<string, Filled> } | null>("typing", null, "sessionStorage");
/** The fields that the player has changed, and their forms. */
const touched = new WeakSet<Element>();

const isCheckable = (field: Field): field is HTMLInputElement => ["checkbox", "radio"].includes(field.type);
const contentOf = (field: Field) => (isCheckable(field) ? field.checked : field.value);

/** The fields by their labels, which outlast a build as ids and places do not. */
function fieldsByName(): Map<string, Field> {
  const found = new Map<string, Field>();
  for (const field of document.querySelectorAll<Field>("input:not([type=file], [readonly]), textarea, select")) {
    // A screen may have a field twice, and show the one that fits.
    if (field.getClientRects().length === 0) continue;
    // Outside a form, a choice takes effect as it is made.
    if (!field.form && (isCheckable(field) || ["select-one", "range"].includes(field.type))) continue;
    const group = field.closest("fieldset")?.querySelector("legend")?.textContent;
    let name = `${group ?? ""}/${field.getAttribute("aria-label") ?? field.labels?.[0]?.textContent}`;
    while (found.has(name)) name += "+";
    found.set(name, field);
  }
  return found;
}

function fill(field: Field, { value, focused }: Filled) {
  if (focused) field.focus();
  if (contentOf(field) === value) return;
  if (isCheckable(field)) {
    if (value || field.type === "checkbox") field.click();
    return;
  }
  // React takes no notice of a value that is set through the element's own property.
  Reflect.set(Object.getPrototypeOf(field), "value", value, field);
  for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
}

export function keepTyping() {
  const fields = [...fieldsByName()]
    .filter(([, field]) => touched.has(field.form ?? field))
    .map(([name, field]) => [name, { value: contentOf(field), focused: field === document.activeElement }]);
  kept.set({ path: location.pathname, fields: Object.fromEntries(fields) });
}

/** Fills each field in as it appears, which for one in a dialog is when the player opens that again. */
export function resumeTyping() {
  const note = ({ target }: Event) => touched.add((target as Field).form ?? (target as Field));
  addEventListener("input", note, true);

  const before = kept.get();
  if (!before) return;
  kept.set(null);
  const missing = new Map(Object.entries(before.fields));
  const observer = new MutationObserver(() => {
    if (location.pathname !== before.path || missing.size === 0) return observer.disconnect();
    for (const [name, field] of fieldsByName()) {
      const filled = missing.get(name);
      missing.delete(name);
      if (filled) fill(field, filled);
    }
  });
  observer.observe(document.body, { childList: true, subtree: true, attributeFilter: ["open"] });
}
