import "./completion.js";

const form = document.querySelector("#upload");
const input = form.querySelector("input[name=file]");
const folder = form.querySelector("input[webkitdirectory]");
const problem = form.querySelector(".problem");
const sending = form.querySelector("#sending");
const paths = new WeakMap(); // of files in a dropped folder

function complaint(files) {
  const { maxBytes, maxFiles } = form.dataset;
  if (!files.length) return "There are no files in that folder.";
  if (files.length > maxFiles) return `There are more than ${maxFiles} files. Put them in a ZIP.`;
  const bytes = files.reduce((sum, file) => sum + file.size, 0);
  return bytes > maxBytes ? `The upload is larger than ${(maxBytes / 2 ** 20).toLocaleString("en")} MB.` : "";
}

function say(text) {
  problem.textContent = text;
  problem.hidden = !text;
}

function choose(files) {
  if (form.ariaBusy) return say("Wait for this upload to finish, and drop those again.");
  say(complaint(files));
  const chosen = new DataTransfer();
  if (problem.hidden) for (const file of files) chosen.items.add(file);
  input.files = chosen.files;
  // A form sends no paths, and the server needs them to tell which files are on a CD.
  const folders = [...chosen.files].map((file) => (paths.get(file) ?? file.webkitRelativePath).replace(/[^/]*$/, ""));
  const field = (value) => Object.assign(document.createElement("input"), { type: "hidden", name: "folder", value });
  form.querySelector("#folders").replaceChildren(...folders.map(field));
  // Someone who has opened the patient's details is not finished yet.
  if (problem.hidden && !form.querySelector("details").open) form.requestSubmit();
}

async function filesIn(entry) {
  if (entry.isFile) {
    const file = await new Promise((resolve, reject) => entry.file(resolve, reject));
    paths.set(file, entry.fullPath);
    return [file];
  }
  const reader = entry.createReader();
  const files = [];
  for (let batch; (batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject))).length; ) {
    for (const inner of batch) files.push(...(await filesIn(inner)));
  }
  return files;
}

async function dropped({ items, files }) {
  const entries = [...items].map((item) => item.webkitGetAsEntry());
  if (!entries.some((entry) => entry?.isDirectory)) return [...files];
  return (await Promise.all(entries.filter(Boolean).map(filesIn))).flat();
}

for (const picker of [input, folder]) {
  picker.addEventListener("change", () => picker.files.length && choose([...picker.files]));
}
form.querySelector("#choose-folder").addEventListener("click", () => folder.click());

// The whole page takes a drop, as a miss would make the browser leave it for the file.
for (const type of ["dragover", "dragleave", "drop"]) {
  document.addEventListener(type, async (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    form.classList.toggle("dragging", type === "dragover");
    if (type === "drop") choose(await dropped(event.dataTransfer));
  });
}

// After Back, one patient's film and details must not go with the next one's.
addEventListener("pageshow", ({ persisted }) => {
  if (!persisted) return; // a page that is loaded anew has autocomplete="off"
  form.reset();
  form.querySelector("#folders").replaceChildren();
  [form.ariaBusy, sending.hidden] = [null, true];
});

// XMLHttpRequest, since fetch does not tell how much has been sent.
form.addEventListener("submit", (event) => {
  event.preventDefault();
  if (form.ariaBusy) return;
  const request = new XMLHttpRequest();
  const count = input.files.length;
  request.upload.addEventListener("progress", ({ loaded, total }) => {
    sending.hidden = !count;
    sending.firstChild.textContent = loaded < total ? `Sending ${count} file${count > 1 ? "s" : ""}` : "Unpacking";
    sending.lastChild.value = loaded / total;
  });
  request.addEventListener("loadend", () => {
    if (request.status === 200) return location.assign(request.responseURL);
    [form.ariaBusy, sending.hidden] = [null, true];
    const explained = request.getResponseHeader("Content-Type")?.startsWith("text/plain");
    say(explained ? request.responseText : "The upload did not go through. Check the worklist, and try again.");
  });
  request.open("POST", form.action);
  request.send(new FormData(form, event.submitter));
  form.ariaBusy = true;
  say("");
});
