// Picks among a term's rival translations. A row's status is that of the pair that is picked.

import { $, $$ } from "./page.js";
import { mark } from "./review.js";

const picked = (row) => $(".rivals :checked", row);

document.addEventListener("keydown", (event) => {
  const row = $("tr[aria-current]");
  const isOther = event.ctrlKey || event.metaKey || event.altKey || event.target.matches("[type=search], select");
  if (!row || isOther || event.key.toLowerCase() !== "t") return;
  const rivals = $$(".rivals input", row);
  rivals[(rivals.indexOf(picked(row)) + 1) % rivals.length]?.click();
});

document.addEventListener("change", ({ target }) => {
  const row = target.closest(".rivals")?.closest("tr");
  if (!row) return;
  $(".together", row).textContent = target.dataset.together;
  $(".name a", row).focus({ preventScroll: true });
  mark(row, target.closest("label").dataset.usage);
});

// A decision changes the row's status, and the rival remembers it.
new MutationObserver((changes) => {
  for (const { target: row } of changes) picked(row)?.closest("label").setAttribute("data-usage", row.dataset.status);
}).observe(document.body, { subtree: true, attributeFilter: ["data-status"] });
