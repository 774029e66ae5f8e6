import math

import torch
from torch import Tensor, nn

from ml.vision.training.backbones import Backbone, resized

CHEST_CENTRE = 0.5, 0.45  # across and down the film
OUTSIDE_COST = 4.0  # in log odds, at the film's left and right edges


class Network(nn.Module):
    """HeteroKG's feature extractor F and linear classifier W_F, applied at every place."""

    def __init__(
        self,
        backbone: str,
        side: int,
        prevalence: list[float],
        *,
        pretrained: bool,
        drop_path: float = 0,
    ) -> None:
        super().__init__()
        self.side = side
        self.backbone = Backbone(backbone, side, pretrained=pretrained, drop_path=drop_path)
        # Backbones end on scales a thousandfold apart; this lets one recipe train them all.
        self.norm = nn.BatchNorm2d(self.backbone.channels, eps=1e-2, affine=False)
        self.classifier = nn.Linear(self.backbone.channels, len(prevalence))
        nn.init.zeros_(self.classifier.weight)
        self.classifier.bias.data = torch.tensor(prevalence).logit()

    def features(self, greys: Tensor) -> Tensor:
        """(batch, 1, any, any), from 0 to 1 -> (batch, rows, columns, channels)"""
        images = standardised(resized(greys, self.side))
        return self.norm(self.backbone(images).float()).permute(0, 2, 3, 1)

    def forward(self, greys: Tensor) -> tuple[Tensor, Tensor]:
        """-> logits (batch, labels), and the maps (batch, labels, rows, columns) that they pool"""
        return classified(self.features(greys), self.classifier.weight, self.classifier.bias)


def classified(features: Tensor, weight: Tensor, bias: Tensor) -> tuple[Tensor, Tensor]:
    """Apply a linear classifier at every place, and pool the maps into logits."""
    with torch.autocast(features.device.type, enabled=False):
        maps = nn.functional.linear(features, weight, bias).permute(0, 3, 1, 2)
    maps = maps - _outside(maps.shape[-1], maps.device)
    return _pooled(maps), maps


def standardised(greys: Tensor) -> Tensor:
    """Zero mean and unit deviation for each image, whatever its exposure."""
    centred = greys - greys.mean((1, 2, 3), keepdim=True)
    return centred / centred.square().mean((1, 2, 3), keepdim=True).sqrt().clamp(1 / 255)


def _outside(cells: int, device: torch.device) -> Tensor:
    """(rows, columns). Without it, a network keeps its verdict in any spare corner of the map."""
    centres = (torch.arange(cells, device=device) + 0.5) / cells
    across, down = ((2 * (centres - centre)) ** 6 for centre in CHEST_CENTRE)
    return OUTSIDE_COST * (across + down[:, None])


def _pooled(maps: Tensor) -> Tensor:
    """Log-mean-exp over the places, so that a small nodule is not averaged away."""
    places = maps.flatten(2)
    return places.logsumexp(2) - math.log(places.shape[2])
