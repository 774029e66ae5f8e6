import "./completion.js";
import htmx, { complain } from "./live.js";

const advice = document.querySelector("#advice");
const state = () => document.querySelector("#state");
let shown = state().dataset.assessment;
let pressed; // the control that the answer being merged is to, and where it was

/** A field of the patient's context that holds something that the server does not have. */
function unsaved() {
  const fields = [...advice.querySelectorAll("#patient :is(input[data-submit], textarea)")];
  return fields.find(({ value }) => value.trim()) ?? advice.querySelector("#age:invalid");
}

function attend(element, options) {
  element.tabIndex = -1;
  element.focus(options);
}

advice.addEventListener("click", (event) => {
  const control = event.target.closest("button, .banner nav a");
  if (!control) return;
  if (control.hash) {
    // With no step in the history, since Back would lead to an assessment that has been replaced.
    document.querySelector(control.hash).scrollIntoView();
    attend(document.querySelector(control.hash));
  } else if (control.id === "sign" && unsaved()) {
    complain("Not signed: this has been typed, but not added. Add it, or clear it.");
    unsaved().closest("details")?.setAttribute("open", "");
    unsaved().focus();
  } else if (event.detail < 2) {
    return; // but by the second of a double click, another item may lie under the pointer
  }
  event.preventDefault();
}, { capture: true });

advice.addEventListener("htmx:before:request", ({ detail: { ctx: { request } } }) => {
  // It may have waited for this page's last action, which is no news. A signature must have seen it.
  if (request.body && !request.body.has("sign")) request.body.set("seen", state().querySelector("[name=seen]").value);
});

advice.addEventListener("htmx:after:request", ({ target: form, detail: { ctx: { request, response } } }) => {
  if (!request.body) return;
  const control = request.submitter ?? form;
  pressed = { control, section: control.closest("section"), top: control.getBoundingClientRect().top, status: response.status };
  // What was typed is cleared only once it is saved, and not if more has been typed since.
  const field = form.querySelector("textarea, input[data-submit]");
  const saved = response.raw.ok && !response.raw.redirected;
  if (saved && field && field.value === request.body.get("text")) field.value = "";
});

document.addEventListener("htmx:finally:swap", () => {
  if (shown !== state().dataset.assessment) {
    shown = state().dataset.assessment;
    advice.querySelector("#treatments .group")?.setAttribute("open", ""); // another may lead now
    document.dispatchEvent(new Event("reassessed"));
  }
  if (!pressed) return;
  const { control, section, top, status } = pressed;
  pressed = null;
  if (control.isConnected && control.checkVisibility()) {
    const scroller = advice.scrollHeight > advice.clientHeight + 1 ? advice : window;
    scroller.scrollBy(0, control.getBoundingClientRect().top - top); // it stays under the hand
  }
  if (status === 409) attend(document.querySelector("#news")); // so that Enter again signs nothing
  else if (document.activeElement === document.body && section?.isConnected) attend(section, { preventScroll: true });
});

// Until now, a click would have left the page.
htmx.process(advice);
advice.inert = false;

addEventListener("beforeunload", (event) => {
  if (unsaved() || advice.querySelector("#note")?.value.trim()) event.preventDefault();
});
