// A film's pixels as levels, with the curve of greys that shows them as they were assessed.

const NEWLINE = 10;
const RETRIES = 40;

export class Picture {
  #sizes;

  /** Level n stands for the file's value `first + n * step`. `centre` and `width` are values. */
  constructor({ pixels, columns, rows, greys, first, step, centre, width }) {
    Object.assign(this, { columns, rows, greys, first, step, centre, width });
    this.#sizes = [{ pixels, columns, rows, factor: 1 }];
  }

  get bits() {
    return Math.max(8, Math.ceil(Math.log2(this.greys.length)));
  }

  /** The smallest copy that has a pixel for each of the screen's, where `stride` share one. */
  reduced(stride) {
    const halvings = Math.max(0, Math.floor(Math.log2(stride)));
    while (this.#sizes.length <= halvings && Math.min(this.#sizes.at(-1).columns, this.#sizes.at(-1).rows) > 3) {
      this.#sizes.push(halved(this.#sizes.at(-1)));
    }
    return this.#sizes[halvings] ?? this.#sizes.at(-1);
  }
}

function halved({ pixels: whole, columns: across, rows: down, factor }) {
  const [columns, rows] = [across >> 1, down >> 1];
  const pixels = new Uint16Array(columns * rows);
  for (let row = 0, to = 0; row < rows; row++) {
    for (let at = 2 * row * across, end = to + columns; to < end; at += 2) {
      pixels[to++] = (whole[at] + whole[at + 1] + whole[at + across] + whole[at + across + 1] + 2) >> 2;
    }
  }
  return { pixels, columns, rows, factor: 2 * factor };
}

export function previewOf(image) {
  const { naturalWidth: columns, naturalHeight: rows } = image;
  const context = new OffscreenCanvas(columns, rows).getContext("2d", { willReadFrequently: true });
  context.drawImage(image, 0, 0);
  const { data } = context.getImageData(0, 0, columns, rows);
  const pixels = new Uint16Array(columns * rows);
  for (let at = 0; at < pixels.length; at++) pixels[at] = data[4 * at];
  const greys = Array.from({ length: 256 }, (_, level) => level);
  return new Picture({ pixels, columns, rows, greys, first: 0, step: 1, centre: 128, width: 256 });
}

/** Reads what `ml.imaging.depth.DeepFilm` writes. */
export async function fetchPicture(url, signal) {
  let response = await fetch(url, { signal });
  for (let tries = 0; response.status === 429 && tries < RETRIES; tries++) {
    await new Promise((resolve) => setTimeout(resolve, 1000 * response.headers.get("Retry-After")));
    response = await fetch(url, { signal });
  }
  if (!response.ok || response.redirected) throw new Error(`No pixels: ${response.status}`);
  const bytes = new Uint8Array(await response.arrayBuffer());
  const start = bytes.indexOf(NEWLINE) + 1;
  const facts = JSON.parse(new TextDecoder().decode(bytes.subarray(0, start)));
  const Levels = facts.bytes === 2 ? Uint16Array : Uint8Array;
  const pixels = new Levels(bytes.buffer, start, facts.columns * facts.rows);
  return new Picture({ ...facts, pixels, centre: facts.window_centre, width: facts.window_width });
}
