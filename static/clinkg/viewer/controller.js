// Joins the viewer's tools, panes and caption, and the findings elsewhere on the page.

import { Comparison } from "./comparison.js";
import { listen } from "./gestures.js";
import { Pane } from "./pane.js";
import { listenForShortcuts } from "./shortcuts.js";
import { View } from "./view.js";
import { Windowing } from "./windowing.js";

const ZOOM_STEP = Math.SQRT2;

/** A copy, as the element may be reused for another finding. */
const findingOf = (element) => element && { ...element.dataset };

export function start(root) {
  const view = new View();
  const shared = { view, inverted: false, tool: "window" };
  const films = [...root.querySelectorAll(".films button")];
  const assessed = films.find((button) => "assessed" in button.dataset);
  const button = (command) => root.querySelector(`[data-command=${command}]`);
  const main = makePane(root.querySelector(".pane"));
  const comparison = new Comparison(root, { makePane, updated: update });
  const panes = () => [main, comparison.pane].filter(Boolean);

  let film = assessed;
  let finding = findingOf(document.querySelector("[data-heat][data-flagged]"));
  let heatShown = true;

  const active = () => panes().find((pane) => pane.element.contains(document.activeElement)) ?? main;
  const magnify = (factor) => main.picture && view.magnify(main.box, factor);
  const commands = {
    window: () => (shared.tool = "window"),
    pan: () => (shared.tool = "pan"),
    zoomIn: () => magnify(ZOOM_STEP),
    zoomOut: () => magnify(1 / ZOOM_STEP),
    fit: () => view.fit(),
    actualPixels: (pane) => pane.picture && magnify(1 / pane.scale),
    coverAll: (pane) => pane.picture && pane.windowing.coverAll(pane.picture),
    invert: () => (shared.inverted = !shared.inverted),
    heat: () => (heatShown = !heatShown),
    compare() {
      if (!button("compare")) return;
      comparison.toggle();
      choose(assessed);
    },
    fullScreen: () => document.fullscreenEnabled && (document.fullscreenElement ? document.exitFullscreen() : root.requestFullscreen()),
    reset() {
      view.fit();
      shared.inverted = false;
      for (const pane of panes()) pane.windowing = new Windowing();
    },
  };

  function makePane(element) {
    const pane = new Pane(element, shared);
    listen(pane, shared, { changed: redraw, run });
    return pane;
  }

  function run(command) {
    commands[command](active());
    update();
  }

  function redraw(only) {
    for (const pane of only ? [only] : panes()) pane.redraw();
  }

  function update(problem) {
    const pressed = {
      window: shared.tool === "window",
      pan: shared.tool === "pan",
      invert: shared.inverted,
      heat: heatShown,
      compare: comparison.wanted,
      fullScreen: document.fullscreenElement === root,
    };
    for (const [command, state] of Object.entries(pressed)) button(command)?.setAttribute("aria-pressed", state);
    for (const choice of films) choice.setAttribute("aria-pressed", choice === film);
    root.dataset.tool = shared.tool;

    const shown = heatShown && film === assessed ? finding : undefined;
    main.showHeat(shown?.heat, shown?.name);
    comparison.pane?.showHeat(shown && comparison.heatOf(shown.name), shown?.name);
    const [caption, text] = [root.querySelector("figcaption"), problem ?? describe()];
    if (caption.textContent !== text) caption.textContent = text; // or it would be read out again
    redraw();
  }

  function describe() {
    if (film !== assessed) return "Another film of this study. The findings are not from it.";
    if (!finding) return "Choose a finding to see its heat map.";
    const name = finding.name + ("flagged" in finding ? "" : " (not flagged)");
    if (!heatShown) return `${name}: its heat map is hidden.`;
    const scale = comparison.pane ? " Each map is scaled to its own peak." : "";
    return `${name}: brighter regions raised its score more.${scale}`;
  }

  function choose(chosen) {
    if (chosen !== film) {
      film = chosen;
      view.fit();
      main.show(film.dataset);
    }
    update();
  }

  function showFinding(element) {
    [finding, heatShown] = [findingOf(element), true];
    choose(assessed);
  }

  for (const choice of films) choice.addEventListener("click", () => choose(choice));
  for (const tool of root.querySelectorAll("[data-command]")) tool.addEventListener("click", () => run(tool.dataset.command));
  button("fullScreen").hidden = !document.fullscreenEnabled;
  root.addEventListener("fullscreenchange", () => update());
  listenForShortcuts(run);

  // The findings are replaced after each re-assessment, so nothing listens on them directly.
  document.addEventListener("toggle", ({ target }) => target.matches("details[data-heat][open]") && showFinding(target), true);
  document.addEventListener("click", ({ target }) => {
    const chosen = target.closest("button[data-heat]");
    if (chosen) showFinding(chosen);
  });
  document.addEventListener("reassessed", () => {
    const others = [...document.querySelectorAll("[data-heat]")].filter((element) => !root.contains(element));
    finding = findingOf(others.find(({ dataset }) => dataset.name === finding?.name)) ?? finding;
    comparison.refresh();
    update();
  });
  update();
}
