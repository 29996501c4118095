// Picks among a term's rival translations. A row's status is that of the pair that is picked.

const picked = (row) => row.querySelector(".rivals :checked");

document.addEventListener("keydown", (event) => {
  const row = document.querySelector("tr[aria-current]");
  const isTyping = event.target.matches("input:not([type=radio]), select");
  if (!row || isTyping || event.key.toLowerCase() !== "t" || event.ctrlKey || event.metaKey || event.altKey) return;
  const rivals = [...row.querySelectorAll(".rivals input")];
  rivals[(rivals.indexOf(picked(row)) + 1) % rivals.length]?.click();
});

document.addEventListener("change", ({ target }) => {
  const row = target.closest(".rivals") && target.closest("tr");
  if (!row) return;
  row.querySelector(".together").textContent = target.dataset.together;
  row.querySelector(".name a").focus({ preventScroll: true });
  if (row.dataset.status === "rejected") return;
  const isAccepted = target.closest("label").classList.contains("accepted");
  row.dataset.status = isAccepted ? "accepted" : "undecided";
  row.querySelector(".decide .accept").setAttribute("aria-pressed", isAccepted);
});

// A decision, or the undoing of one, changes the row's status. The rival remembers it.
new MutationObserver((changes) => {
  for (const { target: row } of changes) {
    picked(row)?.closest("label").classList.toggle("accepted", row.dataset.status === "accepted");
  }
}).observe(document.body, { subtree: true, attributeFilter: ["data-status"] });
