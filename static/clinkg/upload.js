const form = document.querySelector("#upload");
const input = form.elements.file;
const problem = form.querySelector(".problem");

function complain(message) {
  problem.textContent = message;
  problem.hidden = !message;
}

function choose(files) {
  const limit = Number(form.dataset.maxBytes);
  if (files.length > 1 || files[0].size > limit) {
    complain(files.length > 1 ? "One film at a time, please." : `The file is larger than ${limit / 2 ** 20} MB.`);
    input.value = "";
    return;
  }
  complain("");
  input.files = files;
  // Someone who has opened the patient's details is not finished yet.
  if (!form.querySelector("details").open) form.requestSubmit();
}

input.addEventListener("change", () => input.files.length && choose(input.files));

// The whole page takes a drop, as a miss would make the browser leave it for the file.
for (const type of ["dragover", "dragleave", "drop"]) {
  document.addEventListener(type, (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    form.classList.toggle("dragging", type === "dragover");
    if (type === "drop") choose(event.dataTransfer.files);
  });
}

form.addEventListener("submit", () => form.setAttribute("aria-busy", "true"));
addEventListener("pageshow", () => form.removeAttribute("aria-busy"));
