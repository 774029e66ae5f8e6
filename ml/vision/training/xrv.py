"""TorchXRayVision's trained DenseNets, as the seen classifier."""

from collections.abc import Sequence

from torch import Tensor, nn

from ml.vision.data.films import DataError

PREFIX = "xrv:"


class XrvNetwork(nn.Module):
    """Its own logits, with the maps whose means they are."""

    side = 224

    def __init__(self, weights: str, labels: Sequence[str]) -> None:
        from torchxrayvision import models

        super().__init__()
        if not weights.startswith("densenet") or weights not in models.model_urls:
            raise DataError(f"TorchXRayVision has no DenseNet named {weights}")
        self.model = models.DenseNet(weights=weights)
        # It gives a number for every pathology, but has a name only for those that it learned.
        self.labels = [label for label in labels if label in self.model.pathologies]
        self.rows = [self.model.pathologies.index(label) for label in self.labels]

    def forward(self, greys: Tensor) -> tuple[Tensor, Tensor]:
        features = self.model.features((2 * greys - 1) * 1024).relu()
        maps = self.model.classifier(features.permute(0, 2, 3, 1))[..., self.rows].permute(
            0, 3, 1, 2
        )
        return maps.mean((2, 3)), maps
