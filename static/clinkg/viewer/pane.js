// One film on screen: its pixels, its window, its heat map and its readings.

import { paint } from "./paint.js";
import { fetchPicture, previewOf } from "./picture.js";
import { Windowing } from "./windowing.js";

export class Pane {
  picture = null;
  windowing = new Windowing();
  #loading;
  #frame = 0;
  #image;
  #observer = new ResizeObserver(() => this.#draw());

  /** `shared` has what panes side by side have in common: `view` and `inverted`. */
  constructor(element, shared) {
    const find = (selector) => element.querySelector(selector);
    Object.assign(this, { element, shared, find, surface: find(".film"), heat: find(".heat") });
    this.fields = { width: find("[name=width]"), level: find("[name=level]") };
    for (const [name, field] of Object.entries(this.fields)) {
      field.addEventListener("change", () => this.#typed(name, field));
    }
    this.#observer.observe(this.surface);
    this.show(element.dataset);
  }

  get box() {
    return this.shared.view.box(this.picture, this.surface.getBoundingClientRect());
  }

  /** Screen pixels to one of the film's. */
  get scale() {
    return (devicePixelRatio * this.box.width) / this.picture.columns;
  }

  /** The preview at once, and the full depth when it comes. */
  async show({ preview, levels, label }) {
    this.#loading?.abort();
    const { signal } = (this.#loading = new AbortController());
    const [image, depth] = [this.find(".first-look"), this.find(".depth")];
    this.find(".label span").textContent = label;
    depth.textContent = "Preview; loading full depth";
    this.picture = null;
    this.windowing = new Windowing();
    this.element.dataset.shows = "nothing";
    if (image.getAttribute("src") !== preview) image.src = preview;
    image.decode().then(
      () => signal.aborted || this.picture || this.#take(previewOf(image), "preview"),
      () => {}, // the full depth may still come, and says so if it does not
    );
    try {
      const picture = await fetchPicture(levels, signal);
      this.#take(picture, "depth");
      depth.textContent = `${picture.columns} × ${picture.rows}, ${picture.bits} bits`;
    } catch {
      if (!signal.aborted) depth.textContent = "Preview only: the full depth could not be loaded";
    }
  }

  showHeat(url, name) {
    this.heat.hidden = !url;
    if (!url || this.heat.getAttribute("src") === url) return;
    Object.assign(this.heat, { src: url, alt: `Heat map for ${name}` });
  }

  /** At most once a frame, however many events ask. */
  redraw() {
    this.#frame ||= requestAnimationFrame(() => this.#draw());
  }

  close() {
    this.#loading.abort();
    this.#observer.disconnect();
    this.element.remove();
  }

  #take(picture, kind) {
    this.picture = picture;
    this.#draw();
    this.element.dataset.shows = kind;
  }

  #typed(name, field) {
    if (this.picture && field.value && field.validity.valid) {
      this.windowing.setValues(this.picture, { ...this.windowing.values(this.picture), [name]: field.valueAsNumber });
    }
    this.#draw(field);
  }

  #draw(finished) {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    const size = this.surface.getBoundingClientRect();
    if (!this.picture || size.width < 1 || size.height < 1) return;
    this.#paint(size);

    const { box } = this;
    const [left, top, right, bottom] = this.heat.dataset.region.split(" ").map(Number);
    place(this.find(".first-look"), box, 0, 0, 1, 1);
    place(this.heat, box, left, top, right, bottom);

    this.find(".zoom").textContent = `Zoom ${Math.round(100 * this.scale)}%`;
    const decimals = Math.max(0, Math.ceil(-Math.log10(Math.abs(this.picture.step)) - 1e-6));
    for (const [name, value] of Object.entries(this.windowing.values(this.picture))) {
      const field = this.fields[name];
      const halfTyped = field === document.activeElement && field !== finished && field.value !== field.defaultValue;
      if (!halfTyped) field.value = field.defaultValue = value.toFixed(Math.min(decimals, 20));
    }
  }

  #paint(size) {
    const canvas = this.find("canvas");
    const [width, height] = [size.width, size.height].map((length) => Math.round(length * devicePixelRatio));
    if (this.#image?.width !== width || this.#image.height !== height) {
      this.#image = new ImageData(width, height);
      Object.assign(canvas, { width, height });
    }
    const colours = this.windowing.colours(this.picture, this.shared.inverted);
    paint(this.#image, this.picture, this.shared.view.box(this.picture, canvas), colours);
    canvas.getContext("2d", { alpha: false }).putImageData(this.#image, 0, 0);
  }
}

/** Put `element` over a part of the film, given in shares. */
function place(element, box, left, top, right, bottom) {
  Object.assign(element.style, {
    left: `${box.left + left * box.width}px`,
    top: `${box.top + top * box.height}px`,
    width: `${(right - left) * box.width}px`,
    height: `${(bottom - top) * box.height}px`,
  });
}
