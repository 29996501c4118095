// What the other scripts share: finding, fetching, telling and leaving.

export const $ = (selector, root = document) => root.querySelector(selector);
export const $$ = (selector, root = document) => [...root.querySelectorAll(selector)];
export const parse = (html) => new DOMParser().parseFromString(html, "text/html");
export const toast = $("#toast");

export function changed(address, values) {
  const url = new URL(address, location);
  for (const [name, value] of Object.entries(values)) url.searchParams.set(name, value);
  return url;
}

export function say(text, isError = false) {
  toast.textContent = text;
  toast.className = isError ? "shown error" : "shown";
  clearTimeout(say.timer);
  say.timer = setTimeout(() => (toast.className = ""), isError ? 10000 : 2500);
}

// A function that fetches a page after a pause, and forgets the one that it was asked for before.
export function latestOnly(pause, use) {
  let timer, controller;
  return (url) => {
    clearTimeout(timer);
    controller?.abort();
    const { signal } = (controller = new AbortController());
    timer = setTimeout(async () => {
      const html = await fetch(url, { signal }).then((reply) => reply.text()).catch(() => null);
      if (!signal.aborted) use(parse(html ?? ""), url);
    }, pause);
  };
}

// Take from another copy of the page the parts that a search or a form may change.
export function refresh(page) {
  for (const part of $$("#results, [data-fresh]")) {
    const fresh = page.getElementById(part.id);
    const hasFocus = part === document.activeElement;
    if (fresh) part.replaceWith(fresh);
    if (hasFocus) fresh?.focus();
  }
  if ($(".tabs") && $(".tabs", page)) $(".tabs").replaceWith($(".tabs", page));
}

// Send a form. The answer is JSON as an object, or else a page or a file as it came.
export async function send(form, values = {}, submitter = null) {
  const data = new FormData(form, submitter);
  for (const [name, value] of Object.entries(values)) data.set(name, value);
  const action = submitter?.getAttribute("formaction") ?? form.getAttribute("action") ?? location.href;
  const body = form.enctype === "multipart/form-data" ? data : new URLSearchParams(data);
  const headers = { Accept: "application/json" };
  const asked = form.method === "post" ? fetch(action, { method: "POST", body, headers }) : fetch(changed(action, Object.fromEntries(data)), { headers });
  const reply = await asked.catch(() => null);
  const type = reply?.headers.get("Content-Type") ?? "";
  if (type.startsWith("application/json")) {
    const answer = await reply.json();
    if (answer.error) throw new Error(answer.error);
    return answer;
  }
  if (reply?.ok || (type.startsWith("text/html") && reply.status < 500)) return reply;
  throw new Error(type.startsWith("text/plain") ? await reply.text() : toast.dataset.failed);
}
