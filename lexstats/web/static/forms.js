// Keeps what is typed: a form that fails stays as it is, and so does the page under a switch.

import { $, $$, changed, parse, refresh, say, send } from "./page.js";

let isLeaving = false;

function tell(form, text, role) {
  if (form.matches(".inline")) return say(text, role === "alert");
  const note = Object.assign(document.createElement("p"), { textContent: text, className: "note told" });
  note.classList.toggle("error", role === "alert");
  note.setAttribute("role", role);
  form.append(note);
  note.scrollIntoView({ block: "nearest" });
}

async function download(form, reply) {
  const named = reply.headers.get("Content-Disposition");
  const name = named.match(/filename\*=UTF-8''(.+)/)?.[1] ?? named.match(/filename="?([^";]+)/)[1];
  const href = URL.createObjectURL(await reply.blob());
  Object.assign(document.createElement("a"), { href, download: decodeURIComponent(name) }).click();
  const notes = decodeURIComponent(reply.headers.get("Lexstats-Notes") ?? "");
  if (notes) tell(form, notes, "status");
}

document.addEventListener("submit", async (event) => {
  const { target: form, submitter } = event;
  if (event.defaultPrevented || !(form.matches("[data-inline]") || submitter?.matches("[data-inline]"))) return;
  event.preventDefault();
  if (form.hasAttribute("aria-busy")) return;
  form.setAttribute("aria-busy", "true");
  for (const note of $$(".told", form)) note.remove();
  try {
    const answer = await send(form, {}, submitter);
    if (answer.location) {
      isLeaving = true;
      return location.assign(answer.location);
    }
    if (answer.headers.has("Content-Disposition")) await download(form, answer);
    else {
      refresh(parse(await answer.text()));
      $("main [role=alert]")?.scrollIntoView({ block: "center" });
      $("[aria-invalid]")?.focus();
    }
  } catch (error) {
    tell(form, error.message, "alert");
  }
  form.removeAttribute("aria-busy");
});

addEventListener("pageshow", () => {
  isLeaving = false;
  for (const form of $$("form[aria-busy]")) form.removeAttribute("aria-busy");
});

const controls = () => $$("main :is(input, textarea, select)[name]");
const isBox = (control) => ["checkbox", "radio"].includes(control.type);
const idOf = (control) => `${control.name} ${isBox(control) ? control.value : ""}`;
const stateOf = (control) => (control.files ? [...control.files] : isBox(control) ? control.checked : control.value);

function isTyped(control) {
  if (control.options) return [...control.options].some((it) => it.selected !== it.defaultSelected);
  return isBox(control) ? control.checked !== control.defaultChecked : control.value !== control.defaultValue;
}

addEventListener("beforeunload", (event) => {
  const isUnsaved = $("[data-precious=unsaved]") || $$("[data-precious] :is(input, textarea)").some(isTyped);
  if (isUnsaved && !isLeaving) event.preventDefault();
});

// A change of language loads the page again, with what was typed and what that was to replace.
function switchLanguage() {
  const typed = controls().filter((control) => isTyped(control) || control.closest("[data-precious=unsaved]"));
  const replaced = typed.map(({ form, name }) => form?.elements[`was ${name}`]).filter(Boolean);
  const url = new URL(location);
  url.searchParams.delete("lang");
  history.replaceState({ typed: [...typed, ...replaced].map((it) => [idOf(it), stateOf(it)]) }, "", url);
  isLeaving = true;
  location.reload();
}

function switchTheme(link, theme) {
  const next = { auto: "dark", dark: "light", light: "auto" }[theme];
  const url = new URL(location);
  url.searchParams.delete("theme");
  history.replaceState(null, "", url);
  document.documentElement.dataset.theme = theme;
  Object.assign(link, { href: changed(link.href, { theme: next }), title: link.dataset[next] });
  link.setAttribute("aria-label", link.title);
}

for (const link of $$("[data-switch]")) {
  link.addEventListener("click", (event) => {
    event.preventDefault();
    event.stopPropagation();
    const name = link.dataset.switch;
    const value = new URL(link.href).searchParams.get(name);
    document.cookie = `lexstats_${name}=${value}; path=/; max-age=31536000; samesite=lax`;
    if (name === "lang") switchLanguage();
    else switchTheme(link, value);
  });
}

for (const [id, state] of history.state?.typed ?? []) {
  const control = controls().find((control) => idOf(control) === id);
  if (control?.files) control.dispatchEvent(new CustomEvent("files", { detail: state }));
  else if (control) control[isBox(control) ? "checked" : "value"] = state;
  if (control && isTyped(control)) control.closest("details")?.setAttribute("open", "");
}
if (history.state?.typed) history.replaceState(null, "");
