// Move through a list of cases by keyboard.
import "./live.js";

const STEPS = { ArrowDown: 1, j: 1, ArrowUp: -1, k: -1 };

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const search = document.querySelector("input[type=search]");
  const fromSearch = event.target === search && event.key === "ArrowDown";
  if (event.target.matches("input, select, textarea") && !fromSearch) return;
  if (event.key === "/" && search) {
    search.select();
  } else if (event.key in STEPS) {
    const links = [...document.querySelectorAll("a.case")];
    links[Math.max(0, links.indexOf(document.activeElement) + STEPS[event.key])]?.focus();
  } else {
    return;
  }
  event.preventDefault();
});
