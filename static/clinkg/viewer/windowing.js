// A window moves and stretches the curve that the film was assessed with, be that a line, a
// sigmoid or a LUT. It is kept relative to that curve, so it outlasts the preview.

const clamp = (value, least, most) => Math.min(most, Math.max(least, value));

export class Windowing {
  /** How far the level has moved towards the light end, in widths of the film's own window. */
  shift = 0;
  stretch = 1;

  /** `wider` in doublings, and `darker` in widths of the present window. */
  adjust(picture, wider, darker) {
    this.#set(picture, this.stretch * 2 ** wider, this.shift + darker * this.stretch);
  }

  /** In the file's own values. */
  values({ centre, width, step }) {
    return { width: width * this.stretch, level: centre + Math.sign(step) * width * this.shift };
  }

  setValues(picture, { width, level }) {
    const shift = (Math.sign(picture.step) * (level - picture.centre)) / picture.width;
    this.#set(picture, width / picture.width, shift);
  }

  coverAll(picture) {
    const { first, step, greys } = picture;
    this.setValues(picture, { width: Math.abs(step) * greys.length, level: first + (step * greys.length) / 2 });
  }

  /** No narrower than one level, and never so far out that it is hard to find the way back. */
  #set(picture, stretch, shift) {
    const { centre, width } = inLevels(picture);
    const reach = (Math.abs(centre) + picture.greys.length) / width + 1;
    this.stretch = clamp(stretch, 1 / width, 8 * reach);
    this.shift = clamp(shift, -reach, reach);
  }

  /** Each level's colour, as the four bytes of a canvas's pixel. */
  colours(picture, inverted) {
    const { greys } = picture;
    const { centre, width } = inLevels(picture);
    const last = greys.length - 1;
    const colours = new Uint32Array(greys.length);
    for (let level = 0; level <= last; level++) {
      const at = centre + (level - centre - this.shift * width) / this.stretch;
      const within = clamp(at, 0, last);
      const below = Math.floor(within);
      const onCurve = greys[below] + (within - below) * (greys[Math.min(below + 1, last)] - greys[below]);
      // The curve is known only for the levels that the film has. Past them it runs on straight.
      const grey = clamp(Math.round(onCurve + ((at - within) * 255) / width), 0, 255);
      colours[level] = 0xff000000 | (0x010101 * (inverted ? 255 - grey : grey));
    }
    return colours;
  }
}

function inLevels({ centre, width, first, step }) {
  return { centre: (centre - first) / step, width: width / Math.abs(step) };
}
