import "./completion.js";
import "./live.js";

const advice = document.querySelector("#advice");
const shown = () => document.querySelector("#state").dataset.assessment;
let last = shown();
let section;

advice.addEventListener("htmx:after:request", ({ target: form, detail: { ctx } }) => {
  section = document.activeElement.closest("section");
  // What was typed is cleared only once it is saved, and not if more has been typed since.
  const field = form.querySelector("textarea, input[data-submit]");
  const saved = ctx.response.raw.ok && !ctx.response.raw.redirected;
  if (saved && field && field.value === ctx.request.body.get("text")) field.value = "";
});

document.addEventListener("htmx:finally:swap", () => {
  if (document.activeElement === document.body && section?.isConnected) {
    section.tabIndex = -1; // the button that had the focus is gone
    section.focus({ preventScroll: true });
  }
  if (last === shown()) return;
  last = shown();
  advice.querySelector("#treatments .group")?.setAttribute("open", ""); // another may lead now
  document.dispatchEvent(new Event("reassessed"));
});

addEventListener("beforeunload", (event) => {
  if ([...advice.querySelectorAll("textarea")].some(({ value }) => value.trim())) event.preventDefault();
});
