import htmx from "./live.js";
import "./rows.js";

const PAUSE_MS = 150;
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
form.addEventListener("htmx:config:request", (event) => document.hidden && event.preventDefault());
