// What is entered in a <form data-draft="name"> outlives a reload, a failed request and the
// language switch. A form that the server sent back with errors says so with data-bound.
// A hidden field that says what the visible ones refer to is kept too if it has data-kept.
import { load, newId, save } from "./storage.js";

const KEEP_MS = 12 * 3600 * 1000;
const NOT_ENTERED = ["hidden", "file", "submit", "button", "fieldset"];

const entered = (form) =>
  [...form.elements].filter(
    (field) => field.name && (!NOT_ENTERED.includes(field.type) || "kept" in field.dataset),
  );
const ticks = (field) => field.type === "checkbox" || field.type === "radio";

/** The form's visible fields, as [name, value] pairs. */
export function readForm(form) {
  return entered(form)
    .filter((field) => !ticks(field) || field.checked)
    .map((field) => [field.name, field.value]);
}

export function fillForm(form, pairs) {
  const values = new URLSearchParams(pairs);
  const seen = {};
  for (const field of entered(form)) {
    const own = values.getAll(field.name);
    seen[field.name] = (seen[field.name] ?? -1) + 1;
    if (ticks(field)) field.checked = own.includes(field.value);
    else field.value = own[seen[field.name]] ?? "";
    if (field.selectedIndex === -1) field.selectedIndex = 0;
  }
}

const revisionOf = (form) => form.dataset.revision ?? form.elements.revision?.value;

/** Once the table or meetup has moved on, old choices would hide its present state: only typing is kept. */
export function draftOf(form) {
  const draft = load("drafts")?.[form.dataset.draft];
  if (!draft || draft.sent || draft.revision === revisionOf(form)) return draft;
  const typed = ([name]) => ["text", "textarea"].includes(form.elements[name]?.type);
  return { pairs: [...readForm(form).filter((pair) => !typed(pair)), ...draft.pairs.filter(typed)] };
}

function update(change) {
  const fresh = Object.entries(load("drafts") ?? {}).filter(([, draft]) => Date.now() - draft.at < KEEP_MS);
  const drafts = Object.fromEntries(fresh);
  change(drafts);
  save("drafts", drafts);
}

function keep(form, sent) {
  const name = form?.dataset?.draft;
  if (!name) return;
  update((drafts) => {
    // The answer to a question is at its own address, so a sent question needs no draft.
    if (sent && form.method === "get") delete drafts[name];
    else drafts[name] = { pairs: readForm(form), id: form.elements.write_id?.value, revision: revisionOf(form), sent, at: Date.now() };
  });
}

export function keepDrafts() {
  // A write that succeeded ends in a redirect.
  const succeeded = performance.getEntriesByType("navigation")[0]?.redirectCount > 0;
  update((drafts) => {
    for (const name in drafts) if (succeeded && drafts[name].sent) delete drafts[name];
  });
  for (const field of document.getElementsByName("write_id")) field.value = newId();
  for (const form of document.querySelectorAll("form[data-draft]")) {
    const draft = draftOf(form);
    if ("bound" in form.dataset) keep(form, false);
    else if (draft) {
      fillForm(form, draft.pairs);
      // It may have arrived although no answer came, so it goes again under the same id.
      if (draft.sent && draft.id) form.elements.write_id.value = draft.id;
      form.closest("details")?.setAttribute("open", "");
    }
  }
  document.addEventListener("input", (event) => keep(event.target.form, false));
  document.addEventListener("submit", (event) => keep(event.target, true), true);
}
