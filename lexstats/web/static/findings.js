// Moves through the findings by key.

import { $, $$ } from "./page.js";

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const findings = $$(".finding");
  const current = event.target.closest(".finding");
  const step = { j: 1, k: -1 }[event.key.toLowerCase()];
  const next = findings[findings.indexOf(current) + step];
  if (next) next.focus();
  else if (step > 0) $("[rel=next]")?.click();
  else if (current && event.key.toLowerCase() === "e") $("a", current)?.click();
});
