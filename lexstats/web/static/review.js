// A list under review: its current row, the evidence beside it, decisions, keys and live search.

import { $, $$, changed, latestOnly, refresh, say, send, toast } from "./page.js";

const rows = () => $$("tr[data-status]");
const pane = $("#pane");
const STATUS = { accept: "accepted", define: "accepted", reject: "rejected", reset: "undecided" };

// While other rows are on their way, a key would land on one that was not meant.
const isChanging = () => $("main").hasAttribute("aria-busy");
const setChanging = (is) => (is ? $("main").setAttribute("aria-busy", "true") : $("main").removeAttribute("aria-busy"));
addEventListener("pageshow", () => setChanging(false));

// The current row, and its evidence.

let current = $("header[data-status]");
const preview = latestOnly(40, (page) => {
  pane.replaceChildren(...page.body.children);
  pane.removeAttribute("aria-busy");
  pane.scrollTop = 0;
});

function select(row, focus = true) {
  if (!row) return;
  const link = $(".name a", row);
  if (row !== current) {
    current?.removeAttribute("aria-current");
    (current = row).setAttribute("aria-current", "true");
    if (pane?.offsetWidth) {
      pane.setAttribute("aria-busy", "true");
      preview(changed(link.href, { part: 1 }));
    }
  }
  if (!focus) return;
  link.focus({ preventScroll: true });
  row.scrollIntoView({ block: "nearest" });
  history.replaceState(null, "", changed(location, { at: link.textContent }));
}

function move(step) {
  const all = rows();
  const next = all[(current ? all.indexOf(current) : all.length) + step];
  if (next) select(next);
  else if (all.length && step > 0) $("[rel=next]")?.click();
}

// After the last row of all, no row is current, so that one key too many changes nothing.
function advance(row) {
  select(row);
  if (row !== rows().at(-1) || $("[rel=next]")) return move(1);
  row.removeAttribute("aria-current");
  current = null;
}

// Decisions show at once, and are sent one after another, so that no key is lost or overtaken.

const made = [];
let sending = Promise.resolve();
let unsent = 0;

function inTurn(work) {
  unsent += 1;
  sending = sending.then(work).catch((error) => say(error.message, true)).finally(() => (unsent -= 1));
}

export function mark(item, status) {
  item.dataset.status = status;
  for (const button of item.querySelectorAll(".decide button")) {
    button.setAttribute("aria-pressed", STATUS[button.value] === status);
  }
}

function nameOf(item) {
  const data = new FormData($(".decide", item));
  return ["term", "synonym", "translation"].map((name) => data.get(name)).filter(Boolean).join(" ≈ ");
}

function decide(item, action) {
  if (isChanging()) return say(toast.dataset.changing);
  if (!item) return void (rows().length && say(toast.dataset.end));
  const before = item.dataset.status;
  const [form, name] = [$(".decide", item), nameOf(item)];
  const values = { ...Object.fromEntries(new FormData(form)), action };
  const rival = $("[type=radio]:checked", item);
  mark(item, STATUS[action]);
  inTurn(async () => {
    try {
      const { review, status, said } = await send(form, values);
      if (review) made.push({ item, before, review, rival });
      else if (before !== "undecided") mark(item, before);
      if (status) mark(item, status);
      say(said ?? `${toast.dataset[review ? action : "same"]}: ${name}`);
    } catch (error) {
      mark(item, before);
      throw error;
    }
  });
  if (item.matches("tr") && action !== "reset") advance(item);
}

function undo() {
  if (!$("#undo")) return;
  inTurn(async () => {
    const last = made.pop();
    const answer = await send($("#undo"), last ? { review: last.review } : { reload: 1 });
    // A decision of an earlier page may change any row. The next page says which it was.
    if (!last) return void leave(answer.location);
    last.rival?.click();
    mark(last.item, last.before);
    if (rows().includes(last.item)) select(last.item);
    say(`${toast.dataset.undo}: ${nameOf(last.item)}`);
  });
}

// Rows that a decision has taken out of the list no longer count towards the next page's offset.
function afterDecisions(link) {
  const keeps = $("[data-keeps]")?.dataset.keeps;
  if (link.rel !== "next" || !keeps) return link.href;
  const gone = rows().filter((row) => !keeps.includes(row.dataset.status)).length;
  return changed(link.href, { offset: new URL(link.href).searchParams.get("offset") - gone });
}

const whereAmI = () => location.pathname + location.search;

function leave(address) {
  setChanging(true);
  sending.then(() => location.assign(address));
}

document.addEventListener("submit", (event) => {
  const { target: form, submitter: button } = event;
  if (form.id === "undo") undo();
  else if (form.matches(".decide")) {
    const isPressed = button.getAttribute("aria-pressed") === "true";
    decide(form.closest("[data-status]"), isPressed ? "reset" : button.value);
  } else return;
  event.preventDefault();
});

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href]");
  const row = event.target.closest("tr[data-status]");
  // The second half of a double click would take the decision back.
  if (event.detail > 1 && event.target.closest(".decide button")) return event.preventDefault();
  if (event.ctrlKey || event.metaKey || event.shiftKey || event.target.closest("button")) return;
  if (event.target.closest("input, label, select")) return select(row, false);
  // A click on a row shows its evidence; Enter, or a click on the current one, opens it.
  if (row && (!link || (pane?.offsetWidth && event.detail && row !== current))) select(row);
  else if (link && (unsent || link.matches("[rel=next], [rel=prev]"))) leave(afterDecisions(link));
  else return;
  event.preventDefault();
});

document.addEventListener("focusin", ({ target }) => {
  if (target.matches(":focus-visible")) select(target.closest("tr[data-status]"), false);
});

addEventListener("beforeunload", (event) => unsent && event.preventDefault());

const KEYS = {
  j: () => move(1),
  k: () => move(-1),
  a: () => decide(current, "accept"),
  r: () => decide(current, "reject"),
  c: () => decide(current, "reset"),
  d: () => current && !$("[name=synonym], [name=translation]", current) && decide(current, "define"),
  u: undo,
  e: () => current?.dataset.edit && leave(changed(current.dataset.edit, { back: whereAmI() })),
  "?": () => $("#keys").togglePopover(),
};

document.addEventListener("keydown", (event) => {
  const { target } = event;
  if (event.isComposing) return;
  // In an empty definition, a digit takes the one that the text offers.
  const takes = target.matches("[data-key=e]") && !target.value && $(`[name=take][data-key="${CSS.escape(event.key)}"]`);
  const isField = !takes && target.matches("input:not([type=checkbox], [type=radio]), textarea, select");
  const arrow = rows().length && !pane?.contains(target) && { ArrowDown: "j", ArrowUp: "k" }[event.key];
  const key = arrow || event.key.toLowerCase();
  const bound = `[data-key="${CSS.escape(key)}"]`;
  const control = !isField && ((current && $(bound, current)) || $(`${bound}:not(tr[data-status] *)`));
  if (key === "enter" && (event.ctrlKey || event.metaKey)) target.form?.requestSubmit();
  else if (isField && (key === "escape" || (arrow === "j" && target.type === "search"))) {
    target.blur();
    if (current?.matches("tr")) select(current);
  } else if (isField || event.ctrlKey || event.metaKey || event.altKey) return;
  else if (event.repeat && /^[arcdu0-9]$/.test(key)) return;
  else if (control?.matches("textarea, [type=search], [type=text]")) {
    control.focus();
    if (key === "/") control.select();
  } else if (control) isChanging() || control.click();
  else if (KEYS[key]) KEYS[key]();
  else return;
  event.preventDefault();
});

// A search form fills #results as it is changed.

function begin() {
  const at = new URL(location).searchParams.get("at");
  const row = rows().find((row) => $(".name a", row).textContent === at) ?? rows()[0];
  if (row) select(row, document.activeElement === document.body);
  else if (pane && !pane.dataset.source) {
    current = null;
    pane.replaceChildren();
  }
}

const search = latestOnly(150, (page, url) => {
  if (!$("#results", page)) return location.assign(url);
  refresh(page);
  setChanging(false);
  history.replaceState(null, "", url);
  begin();
});

for (const type of ["input", "compositionend"]) {
  $("[data-live]")?.addEventListener(type, ({ currentTarget: form, isComposing }) => {
    const filled = [...new FormData(form)].filter(([, value]) => value);
    if (isComposing) return;
    setChanging(true);
    search(`${location.pathname}?${new URLSearchParams(filled)}`);
  });
}

begin();
if (pane?.offsetWidth && pane.dataset.source) preview(pane.dataset.source);
