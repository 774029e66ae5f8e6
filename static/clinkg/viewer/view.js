// Zoom and pan. They are in shares of the film, so one view serves films of any size side by side.

const [LEAST_ZOOM, MOST_ZOOM] = [0.25, 64];

export class View {
  constructor() {
    this.fit();
  }

  fit() {
    this.zoom = 1;
    // The point of the film that lies at the middle of the pane.
    this.x = this.y = 0.5;
  }

  /** Where the whole of `picture` lies in a pane of `size`. */
  box({ columns, rows }, size) {
    const scale = this.zoom * Math.min(size.width / columns, size.height / rows);
    const [width, height] = [scale * columns, scale * rows];
    return { left: size.width / 2 - this.x * width, top: size.height / 2 - this.y * height, width, height };
  }

  /** Some of the film always stays at the middle of the pane, so it cannot be lost. */
  pan(box, right, down) {
    this.x = Math.min(1, Math.max(0, this.x - right / box.width));
    this.y = Math.min(1, Math.max(0, this.y - down / box.height));
  }

  /** What lies at `about`, which is measured from the middle of the pane, stays there. */
  magnify(box, factor, about = { x: 0, y: 0 }) {
    const zoom = Math.min(MOST_ZOOM, Math.max(LEAST_ZOOM, this.zoom * factor));
    const drift = this.zoom / zoom - 1;
    this.pan(box, about.x * drift, about.y * drift);
    this.zoom = zoom;
  }
}
