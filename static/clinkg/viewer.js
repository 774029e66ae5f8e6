const heat = document.querySelector("#heat");
const shown = document.querySelector("#heat-shown");

function show(finding) {
  const { name, heat: url } = finding.dataset;
  const flagged = finding.classList.contains("flagged");
  heat.src = url;
  heat.alt = `Heat map for ${name}`;
  heat.hidden = !shown.checked;
  document.querySelector("#heat-caption").textContent =
    `${name}${flagged ? "" : " (not flagged)"}: brighter regions raised its score more.`;
}

for (const finding of document.querySelectorAll(".finding")) {
  finding.addEventListener("toggle", () => finding.open && show(finding));
}
shown?.addEventListener("change", () => (heat.hidden = !(shown.checked && heat.src)));

const first = document.querySelector(".finding.flagged");
if (first) show(first);
