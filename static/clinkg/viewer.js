const film = document.querySelector("#film");
const heat = document.querySelector("#heat");
const shown = document.querySelector("#heat-shown");
const caption = document.querySelector("#heat-caption");
const films = [...document.querySelectorAll(".films button")];
const assessed = films.find((button) => "assessed" in button.dataset);

let finding = document.querySelector(".finding.flagged");
let chosen = assessed;

function draw() {
  for (const button of films) button.setAttribute("aria-pressed", button === chosen);
  if (chosen) film.src = chosen.querySelector("img").src;
  heat.hidden = !(finding && shown.checked && chosen === assessed);
  if (chosen !== assessed) {
    caption.textContent = "Another film of this study. The findings are not from it.";
  } else if (finding) {
    const { name, heat: url } = finding.dataset;
    heat.src = url;
    heat.alt = `Heat map for ${name}`;
    const flagged = finding.classList.contains("flagged");
    caption.textContent = `${name}${flagged ? "" : " (not flagged)"}: brighter regions raised its score more.`;
  } else {
    caption.textContent = "Choose a finding to see its heat map.";
  }
}

if (film) {
  const { left, top, right, bottom } = heat.dataset;
  const shares = { left, top, width: right - left, height: bottom - top };
  for (const [name, share] of Object.entries(shares)) heat.style[name] = `${100 * share}%`;

  for (const item of document.querySelectorAll(".finding")) {
    item.addEventListener("toggle", () => {
      if (item.open) [finding, chosen] = [item, assessed];
      draw();
    });
  }
  for (const button of films) {
    button.addEventListener("click", () => {
      chosen = button;
      draw();
    });
  }
  shown.addEventListener("change", draw);
  draw();
}
