"""What a file may claim before any of its pixels is decoded."""

from ml.imaging.radiograph import Refusal

MAX_BYTES = 128 * 2**20
MAX_PIXELS = 50_000_000  # a 43 cm detector at 0.1 mm gives 18 million
MIN_SIDE = 96

TOO_LARGE = f"The file is larger than {MAX_BYTES // 2**20} MB."
TOO_MANY_PIXELS = f"The image has more than {MAX_PIXELS // 10**6} million pixels."
SEVERAL_FRAMES = "The file holds several frames or pages; a radiograph has one."


def check_size(width: int, height: int) -> None:
    if width * height > MAX_PIXELS:
        raise Refusal(TOO_MANY_PIXELS)
    if min(width, height) < MIN_SIDE:
        raise Refusal(
            f"The image is only {width} x {height} pixels; each side needs at least {MIN_SIDE}."
        )
