// Resample the levels, and only then give them greys, so that a frame costs the same for any
// size of film and needs no GPU.

const BLACK = 0xff000000;

/** Fill `image` with the picture, which covers `box`, in the image's own pixels. */
export function paint(image, picture, box, colours) {
  const { pixels, columns, rows, factor } = picture.reduced(picture.columns / box.width);
  const across = samples(box.left, box.width, image.width, picture.columns / factor, columns);
  const down = samples(box.top, box.height, image.height, picture.rows / factor, rows);
  const screen = new Uint32Array(image.data.buffer).fill(BLACK);
  for (let y = 0; y < down.before.length; y++) {
    const to = (down.from + y) * image.width + across.from;
    paintRow(screen, to, pixels, down.before[y] * columns, columns, down.weights[y], across, colours);
  }
}

function paintRow(screen, to, pixels, row, columns, lower, { before, weights }, colours) {
  for (let x = 0; x < before.length; x++) {
    const at = row + before[x];
    const right = weights[x];
    const above = (pixels[at] * (128 - right) + pixels[at + 1] * right) | 0;
    const below = (pixels[at + columns] * (128 - right) + pixels[at + columns + 1] * right) | 0;
    screen[to + x] = colours[(above * (128 - lower) + below * lower + 8192) >> 14];
  }
}

/** Along one axis, for each screen pixel on the film: the pixel before it, and the next one's weight in 128. */
function samples(start, length, screenLength, extent, count) {
  const from = Math.max(0, Math.round(start));
  const size = Math.max(0, Math.min(screenLength, Math.round(start + length)) - from);
  const [before, weights] = [new Int32Array(size), new Int32Array(size)];
  for (let n = 0; n < size; n++) {
    const at = Math.min(count - 1, Math.max(0, ((from + n + 0.5 - start) * extent) / length - 0.5));
    before[n] = Math.min(count - 2, Math.floor(at));
    weights[n] = Math.round(128 * (at - before[n]));
  }
  return { from, before, weights };
}
