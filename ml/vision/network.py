from typing import Any, cast

import timm
import torch
from torch import Tensor, nn

from ml.vision.nih import LABELS, PREVALENCE

SIDE = 224


class Network(nn.Module):
    """HeteroKG's feature extractor F and linear classifier W_F."""

    def __init__(self, backbone: str, *, pretrained: bool) -> None:
        super().__init__()
        # Stochastic depth drops residual blocks, and a DenseNet has none.
        depth: dict[str, Any] = {} if backbone.startswith("densenet") else {"drop_path_rate": 0.15}
        self.backbone = timm.create_model(
            backbone, pretrained=pretrained, in_chans=1, num_classes=0, global_pool="", **depth
        )
        self.classifier = nn.Linear(cast(int, self.backbone.num_features), len(LABELS))
        nn.init.normal_(self.classifier.weight, std=0.01)
        self.classifier.bias.data = torch.tensor(list(PREVALENCE.values())).logit()

    def forward(self, images: Tensor) -> Tensor:
        """(batch, 1, side, side) -> (batch, labels)"""
        return self.classifier(self.backbone(images).mean(dim=(2, 3)))
