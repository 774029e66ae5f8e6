// htmx, and what every page does when the server's answer is not the fragment that it asked for.
import htmx from "../vendor/htmx/htmx-4.0.2.esm.min.js";

htmx.config.morphIgnore.push("open"); // what the reader has opened stays open
htmx.config.history = "reload"; // no copy of a patient's page is kept in the browser

const trouble = document.querySelector("#trouble");
const LOGGED_OUT = "You are logged out, so that did not go through. Log in in another tab, and reload this one.";

export function complain(text) {
  trouble.textContent = text;
  trouble.hidden = !text;
}

document.addEventListener("htmx:after:request", (event) => {
  const { response: { raw }, text } = event.detail.ctx;
  if (raw.redirected || raw.status === 403) complain(LOGGED_OUT);
  else if (raw.status === 400 && raw.headers.get("Content-Type").startsWith("text/plain")) complain(text);
  else if (!raw.ok && raw.status !== 409) complain(`The server could not do that (error ${raw.status}). Try again.`);
  else return raw.status === 204 || complain("");
  event.preventDefault();
});
document.addEventListener("htmx:error", ({ detail }) => {
  if (detail.error?.name !== "AbortError") complain("The server cannot be reached. What you see may be out of date.");
});

export default htmx;
