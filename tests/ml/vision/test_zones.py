import numpy as np
import pytest

from ml.vision.zones import HEIGHTS, WIDTHS, ZONES, zone_shares


@pytest.mark.parametrize("cells", [1, 2, 7, 16])
def test_zone_shares_equal_a_count_over_fine_pixels(cells):
    maps = np.random.default_rng(cells).normal(0, 3, (2, cells, cells)).astype("f4")
    odds = np.exp(maps, dtype=float).repeat(50, 1).repeat(50, 2)
    centres = (np.arange(50 * cells) + 0.5) / (50 * cells)
    height = np.searchsorted(list(HEIGHTS.values()), centres)
    width = np.searchsorted(list(WIDTHS.values()), abs(centres - 0.5))
    zone = len(WIDTHS) * height[:, None] + width
    counted = np.stack([odds[:, zone == at].sum(1) for at in range(len(ZONES))], 1)
    np.testing.assert_allclose(zone_shares(maps), counted / counted.sum(1)[:, None], atol=1e-5)
