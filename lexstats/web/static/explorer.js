// Keys, the evidence pane, live search, dropped folders and progress. Every page works without it.

const $ = (selector, root = document) => root.querySelector(selector);
const rows = () => [...document.querySelectorAll("tr[data-status]")];
const parse = (html) => new DOMParser().parseFromString(html, "text/html");
const pane = $("#pane");
const toast = $("#toast");
const STATUS = { accept: "accepted", reject: "rejected", reset: "undecided" };

function changed(address, values) {
  const url = new URL(address, location);
  for (const [name, value] of Object.entries(values)) url.searchParams.set(name, value);
  return url;
}

function say(text, isError = false) {
  toast.textContent = text;
  toast.className = isError ? "shown error" : "shown";
  clearTimeout(say.timer);
  say.timer = setTimeout(() => (toast.className = ""), isError ? 10000 : 2500);
}

// A function that fetches a page after a pause, and forgets the one that it was asked for before.
function latestOnly(pause, use) {
  let timer, controller;
  return (url) => {
    clearTimeout(timer);
    controller?.abort();
    const { signal } = (controller = new AbortController());
    timer = setTimeout(async () => {
      const html = await fetch(url, { signal }).then((reply) => reply.text()).catch(() => null);
      if (html !== null && !signal.aborted) use(parse(html), url);
    }, pause);
  };
}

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
  const next = all[all.indexOf(current) + step];
  if (next) select(next);
  else if (all.length && step > 0) $("[rel=next]")?.click();
}

// Decisions show at once, and are sent one after another, so that no key is lost or overtaken.

const made = [];
let sending = Promise.resolve();
let unsent = 0;

function inTurn(work) {
  unsent += 1;
  sending = sending.then(work).catch((error) => say(error.message, true)).finally(() => (unsent -= 1));
}

async function send(form, values) {
  const body = new URLSearchParams({ ...Object.fromEntries(new FormData(form)), ...values });
  const options = { method: "POST", body, headers: { Accept: "application/json" } };
  const reply = await fetch(form.getAttribute("action"), options).catch(() => null);
  if (reply?.ok) return (await reply.json()).review;
  const reason = reply && $("[role=alert]", parse(await reply.text()));
  throw new Error(reason?.textContent ?? toast.dataset.failed);
}

function mark(item, status) {
  item.dataset.status = status;
  for (const button of item.querySelectorAll(".decide button")) {
    button.setAttribute("aria-pressed", STATUS[button.value] === status);
  }
}

const nameOf = (item) => [...new FormData($(".decide", item)).values()].join(" ≈ ");

function decide(item, action) {
  if (!item) return;
  const before = item.dataset.status;
  mark(item, STATUS[action]);
  inTurn(async () => {
    try {
      const review = await send($(".decide", item), { action });
      if (review) made.push({ item, before, review });
      else if (before !== "undecided") mark(item, before);
      say(`${toast.dataset[review ? action : "same"]}: ${nameOf(item)}`);
    } catch (error) {
      mark(item, before);
      throw error;
    }
  });
  if (item.matches("tr") && action !== "reset") {
    select(item);
    move(1);
  }
}

function undo() {
  if (!$("#undo")) return;
  inTurn(async () => {
    const last = made.pop();
    // A decision of an earlier page is undone as a plain form, whose answer says which it was.
    if (!last) return void sending.then(() => $("#undo").submit());
    await send($("#undo"), { review: last.review });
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
const leave = (address) => sending.then(() => location.assign(address));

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
  if (event.ctrlKey || event.metaKey || event.shiftKey || event.target.closest("button")) return;
  // A click on a row shows its evidence; Enter, or a click on the current one, opens it.
  if (row && (!link || (pane?.offsetWidth && event.detail && row !== current))) select(row);
  else if (link && (unsent || link.rel === "next")) leave(afterDecisions(link));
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
  u: undo,
  e: () => current?.dataset.edit && leave(changed(current.dataset.edit, { back: whereAmI() })),
  "?": () => $("#keys").togglePopover(),
};

document.addEventListener("keydown", (event) => {
  const { target } = event;
  if (event.isComposing) return;
  const isField = target.matches("input:not([type=checkbox], [type=radio]), textarea, select");
  const arrow = rows().length && !pane?.contains(target) && { ArrowDown: "j", ArrowUp: "k" }[event.key];
  const key = arrow || event.key.toLowerCase();
  const control = !isField && $(`[data-key="${CSS.escape(key)}"]`);
  if (key === "enter" && (event.ctrlKey || event.metaKey)) target.form?.requestSubmit();
  else if (isField && (key === "escape" || (arrow === "j" && target.type === "search"))) {
    target.blur();
    if (current?.matches("tr")) select(current);
  } else if (isField || event.ctrlKey || event.metaKey || event.altKey) return;
  else if (event.repeat && "arcu".includes(key)) return;
  else if (KEYS[key]) KEYS[key]();
  else if (control) control.select ? (control.focus(), control.select()) : control.click();
  else return;
  event.preventDefault();
});

// A search form fills #results as it is changed.

function begin() {
  const at = new URL(location).searchParams.get("at");
  const row = rows().find((row) => $(".name a", row).textContent === at) ?? rows()[0];
  if (row) select(row, document.activeElement === document.body);
  else if (pane) {
    current = null;
    pane.replaceChildren();
  }
}

const search = latestOnly(150, (page, url) => {
  if (!$("#results", page)) return location.assign(url);
  $("#results").replaceWith($("#results", page));
  $(".tabs")?.replaceWith($(".tabs", page));
  history.replaceState(null, "", url);
  begin();
});

for (const type of ["input", "compositionend"]) {
  $("[data-live]")?.addEventListener(type, ({ currentTarget: form, isComposing }) => {
    const filled = [...new FormData(form)].filter(([, value]) => value);
    if (!isComposing) search(`${location.pathname}?${new URLSearchParams(filled)}`);
  });
}

// Uploads.

async function* filesIn(entry) {
  if (entry.isFile) {
    const file = await new Promise((resolve, reject) => entry.file(resolve, reject));
    yield new File([file], entry.fullPath.slice(1));
    return;
  }
  const reader = entry.createReader();
  const read = () => new Promise((resolve, reject) => reader.readEntries(resolve, reject));
  for (let batch = await read(); batch.length; batch = await read()) {
    for (const child of batch) if (!child.name.startsWith(".")) yield* filesIn(child);
  }
}

const upload = $("#upload");
if (upload) {
  const input = upload.elements.files;
  const check = () => {
    const bytes = [...input.files].reduce((sum, file) => sum + file.size + 500, 0);
    const fits = bytes <= upload.dataset.bytes && input.files.length <= upload.dataset.files;
    input.setCustomValidity(fits ? "" : upload.dataset.tooLarge);
    if (input.reportValidity()) $("button", upload).focus();
  };
  input.addEventListener("change", check);
  document.addEventListener("dragover", (event) => {
    event.preventDefault();
    upload.classList.add("over");
  });
  document.addEventListener("dragleave", () => upload.classList.remove("over"));
  document.addEventListener("drop", async (event) => {
    event.preventDefault();
    upload.classList.remove("over");
    const items = [...event.dataTransfer.items].filter((item) => item.kind === "file");
    const chosen = new DataTransfer();
    for (const item of items.map((item) => item.webkitGetAsEntry() ?? item.getAsFile())) {
      for await (const file of item instanceof File ? [item] : filesIn(item)) chosen.items.add(file);
    }
    input.files = chosen.files;
    check();
  });
}

// A running job.

async function watch() {
  const reply = await fetch(changed(location, { part: 1 })).catch(() => null);
  const progress = reply && $("[data-poll]", parse(await reply.text()));
  if (!progress) return location.reload();
  $("[data-poll]").replaceWith(progress);
  setTimeout(watch, 400);
}

if ($("[data-poll]")) setTimeout(watch, 200);
begin();
if (pane?.offsetWidth && pane.dataset.source) preview(pane.dataset.source);
