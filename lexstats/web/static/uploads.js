// A drop zone gathers files and folders, from any number of drops and choices.

import { $, $$ } from "./page.js";

const named = (file, name) => new File([file], name);

async function* filesIn(entry) {
  if (entry.isFile) {
    yield named(await new Promise((resolve, reject) => entry.file(resolve, reject)), entry.fullPath.slice(1));
    return;
  }
  const reader = entry.createReader();
  const read = () => new Promise((resolve, reject) => reader.readEntries(resolve, reject));
  for (let batch = await read(); batch.length; batch = await read()) {
    for (const child of batch) yield* filesIn(child);
  }
}

function gather(zone) {
  const [input, folder] = $$("[type=file]", zone);
  const list = $("output", zone);
  let chosen = [];

  // A file that is given twice counts once. Two that only share a name are both kept.
  function add(files) {
    const shown = files.filter((file) => !/\/\./.test(file.name));
    chosen = [...new Map([...chosen, ...shown].map((file) => [`${file.name} ${file.size}`, file])).values()];
    const all = new DataTransfer();
    for (const file of chosen) all.items.add(file);
    input.files = all.files;
    const bytes = chosen.reduce((sum, file) => sum + file.size + 500, 0);
    const fits = bytes <= zone.dataset.bytes && chosen.length <= zone.dataset.files;
    input.setCustomValidity(fits ? "" : zone.dataset.tooLarge);
    const tops = new Set(chosen.map((file) => file.name.replace(/\/.*/, "/")));
    list.textContent = `${[...tops].slice(0, 20).join(", ")}${tops.size > 20 ? ", …" : ""}`;
    list.parentElement.hidden = !chosen.length;
    if (chosen.length && input.reportValidity()) $("button.primary", input.form)?.focus();
  }

  folder.parentElement.hidden = false;
  input.addEventListener("change", () => add([...input.files]));
  input.addEventListener("files", ({ detail }) => add(detail));
  folder.addEventListener("change", () => {
    add([...folder.files].map((file) => named(file, file.webkitRelativePath)));
    folder.value = "";
  });
  $("button", zone).addEventListener("click", () => add((chosen = [])));
  document.addEventListener("dragover", (event) => {
    event.preventDefault();
    zone.classList.add("over");
  });
  document.addEventListener("dragleave", () => zone.classList.remove("over"));
  document.addEventListener("drop", async (event) => {
    const items = [...event.dataTransfer.items].filter((item) => item.kind === "file");
    zone.classList.remove("over");
    if (!items.length) return;
    event.preventDefault();
    const files = [];
    for (const item of items.map((item) => item.webkitGetAsEntry() ?? item.getAsFile())) {
      for await (const file of item instanceof File ? [item] : filesIn(item)) files.push(file);
    }
    add(files);
  });
}

if ($(".drop[data-bytes]")) gather($(".drop[data-bytes]"));
