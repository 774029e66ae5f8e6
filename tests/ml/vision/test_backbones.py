import numpy as np
import pytest
import torch

from ml.imaging.model_input import shrink
from ml.vision.data.films import DataError
from ml.vision.runtime import Runtime
from ml.vision.training.export import exported
from ml.vision.training.network import Network
from tests.films import picture


@pytest.mark.parametrize(
    ("backbone", "side", "cells"),
    [
        ("test_efficientnet", 64, 2),
        ("ghostnet_050", 64, 2),  # it takes no drop-path rate
        ("test_vit", 64, 4),
        ("test_mambaout", 64, 2),  # its channels come last
        ("torchvision:densenet121", 64, 2),
        ("torchvision:mobilenet_v3_small", 96, 3),
    ],
)
def test_a_backbone_of_any_family_gives_a_map_to_train_on(backbone, side, cells):
    network = Network(backbone, side, [0.1, 0.2], pretrained=False).train()
    torch.nn.init.normal_(network.classifier.weight)
    logits, maps = network(torch.rand(3, 1, side, side))
    logits.square().sum().backward()
    assert maps.shape == (3, 2, cells, cells)
    assert any(p.grad is not None and p.grad.any() for p in network.backbone.parameters())


@pytest.mark.parametrize("backbone", ["resnet81", "torchvision:resnet81"])
def test_a_mistyped_backbone_is_named(backbone):
    with pytest.raises(DataError, match=f"backbone {backbone} cannot be built.*Unknown model"):
        Network(backbone, 64, [0.1], pretrained=False)


def test_a_hugging_face_dinov2_serves_as_it_trains(tmp_path):
    """RAD-DINO is of this class."""
    from transformers import Dinov2Config, Dinov2Model

    torch.manual_seed(0)
    config = Dinov2Config(
        hidden_size=16, num_hidden_layers=1, num_attention_heads=2, image_size=140
    )
    Dinov2Model(config).save_pretrained(tmp_path)
    network = Network(f"hf:{tmp_path}", 70, [0.1], pretrained=True).eval()
    torch.nn.init.normal_(network.classifier.weight)
    square = shrink(picture(), 70)
    with torch.no_grad():
        expected = network(torch.from_numpy(square)[None, None] / 255)
    for served, trained in zip(Runtime(exported(network, 70))(square), expected, strict=True):
        np.testing.assert_allclose(served, trained[0], atol=0.02)
    assert served.shape == (1, 5, 5)
