// Mouse, touch and the keys that work on a focused film. The mouse buttons are OHIF's.

const [MIDDLE, RIGHT] = [1, 2];
const DOUBLING = 200; // pixels of dragging that double the zoom or the window's width
const WHEEL_DOUBLING = 400;
const WHEEL_LINE = 33;
const KEY_STEP = { pan: -40, window: 20 };
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** `shared.tool` is what a plain drag does. */
export function listen(pane, shared, { changed, run }) {
  const { surface } = pane;
  const { view } = shared;
  const pointers = new Map();
  let tool, origin;

  const drag = {
    pan: (right, down) => view.pan(pane.box, right, down),
    zoom: (right, down) => view.magnify(pane.box, 2 ** (-down / DOUBLING), origin),
    window: (right, down) => pane.windowing.adjust(pane.picture, right / DOUBLING, down / DOUBLING / 2),
  };

  function on(type, handle) {
    surface.addEventListener(type, (event) => pane.picture && handle(event), { passive: false });
  }

  function fromMiddle({ clientX, clientY }) {
    const { left, top, width, height } = surface.getBoundingClientRect();
    return { x: clientX - left - width / 2, y: clientY - top - height / 2 };
  }

  function pinch(still, from, to) {
    const apart = ({ x, y }) => Math.max(1, Math.hypot(x - still.x, y - still.y));
    view.magnify(pane.box, apart(to) / apart(from), { x: (still.x + from.x) / 2, y: (still.y + from.y) / 2 });
    drag.pan((to.x - from.x) / 2, (to.y - from.y) / 2);
  }

  let windowAtFirstTouch;
  on("pointerdown", (event) => {
    surface.setPointerCapture(event.pointerId);
    origin = fromMiddle(event);
    pointers.set(event.pointerId, origin);
    if (pointers.size === 1) {
      windowAtFirstTouch = { ...pane.windowing };
      tool = event.button === RIGHT ? "zoom" : event.button === MIDDLE || event.shiftKey ? "pan" : shared.tool;
    } else if (tool === "window") {
      // Two fingers never land or lift together, and neither straggler means to window.
      Object.assign(pane.windowing, windowAtFirstTouch);
      tool = "pan";
    }
  });

  on("pointermove", (event) => {
    const [from, to] = [pointers.get(event.pointerId), fromMiddle(event)];
    if (!from) return;
    const [, still] = [...pointers].find(([id]) => id !== event.pointerId) ?? [];
    if (still) pinch(still, from, to);
    else drag[tool](to.x - from.x, to.y - from.y);
    pointers.set(event.pointerId, to);
    changed(tool === "window" ? pane : undefined);
  });

  for (const type of ["pointerup", "pointercancel"]) {
    surface.addEventListener(type, (event) => pointers.delete(event.pointerId));
  }
  on("contextmenu", (event) => event.preventDefault());
  on("mousedown", (event) => event.button === MIDDLE && event.preventDefault()); // no autoscroll
  on("dblclick", () => run("coverAll"));

  on("wheel", (event) => {
    event.preventDefault();
    // A touchpad's pinch comes as small turns of the wheel with Ctrl held.
    const turned = event.deltaY * (event.deltaMode ? WHEEL_LINE : event.ctrlKey ? 4 : 1);
    view.magnify(pane.box, 2 ** (-turned / WHEEL_DOUBLING), fromMiddle(event));
    changed();
  });

  on("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === " ") run("reset");
    else if (event.key in ARROWS) {
      const kind = event.shiftKey ? "window" : "pan";
      drag[kind](...ARROWS[event.key].map((sign) => sign * KEY_STEP[kind]));
      changed();
    } else return;
    event.preventDefault();
  });
}
