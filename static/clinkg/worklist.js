import htmx from "./live.js";
import "./rows.js";

const PAUSE_MS = 150;
const AIMING_MS = 1500;
const form = document.querySelector("#filters");

function show(page) {
  form.elements.page.value = page;
  // The filters can be bookmarked. The search may be a patient's name, and stays out of the URL.
  const chosen = [...form.querySelectorAll("select")].filter(({ value }) => value);
  const query = new URLSearchParams(chosen.map(({ name, value }) => [name, value]));
  history.replaceState(null, "", query.size ? `?${query}` : location.pathname);
  htmx.trigger(form, "refresh");
}

let timer;
form.addEventListener("input", () => {
  clearTimeout(timer);
  timer = setTimeout(show, PAUSE_MS, 1);
});
document.querySelector("#cases").addEventListener("click", ({ target }) => {
  if (target.dataset.page) show(target.dataset.page);
});

// A row must not move as it is being aimed at. A pointer at rest holds nothing up.
let aimed = -Infinity;
document.querySelector("#cases").addEventListener("pointermove", () => (aimed = performance.now()));
form.addEventListener("htmx:config:request", (event) => {
  const polling = event.detail.ctx.sourceEvent.type === "every";
  if (polling && (document.hidden || performance.now() - aimed < AIMING_MS)) event.preventDefault();
});
