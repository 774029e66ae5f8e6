// The keys that work anywhere on the page. templates/assessments/viewer/tools.html lists them.

const COMMANDS = new Map(Object.entries({
  "+": "zoomIn", "=": "zoomIn", "-": "zoomOut", 0: "fit", 1: "actualPixels", a: "coverAll",
  w: "window", p: "pan", i: "invert", h: "heat", r: "reset", c: "compare", f: "fullScreen",
}));
const TYPED_IN = "textarea, select, dialog, input:not([type=checkbox], [type=radio])";

export function listenForShortcuts(run) {
  document.addEventListener("keydown", (event) => {
    const { target, key } = event;
    const command = COMMANDS.get(key?.toLowerCase()); // autofill sends events with no key
    if (!command || event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
    if (target.isContentEditable || target.closest?.(TYPED_IN)) return;
    event.preventDefault();
    if (!event.repeat || command.startsWith("zoom")) run(command);
  });
}
