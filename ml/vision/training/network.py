import math

import torch
from torch import Tensor, nn

from ml.vision.training.backbones import Backbone, resized


class Network(nn.Module):
    """HeteroKG's feature extractor F and linear classifier W_F, applied at every place."""

    def __init__(
        self, backbone: str, side: int, prevalence: list[float], *, pretrained: bool
    ) -> None:
        super().__init__()
        self.side = side
        self.backbone = Backbone(backbone, side, pretrained=pretrained)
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
        features = self.features(greys)
        with torch.autocast(greys.device.type, enabled=False):
            maps = self.classifier(features).permute(0, 3, 1, 2)
        return pooled(maps), maps


def standardised(greys: Tensor) -> Tensor:
    """Zero mean and unit deviation for each image, whatever its exposure."""
    centred = greys - greys.mean((1, 2, 3), keepdim=True)
    return centred / centred.square().mean((1, 2, 3), keepdim=True).sqrt().clamp(1 / 255)


def pooled(maps: Tensor) -> Tensor:
    """Log-mean-exp over the places, so that a small nodule is not averaged away."""
    places = maps.flatten(2)
    return places.logsumexp(2) - math.log(places.shape[2])
