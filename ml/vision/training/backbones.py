"""Feature extractors from timm, torchvision and Hugging Face, behind one interface."""

import math
from typing import Any

import torch
from torch import Tensor, nn

from ml.vision.data.films import DataError


class Backbone(nn.Module):
    """`name` is a timm network, `torchvision:NAME`, or `hf:NAME` for a hub model or a folder."""

    def __init__(self, name: str, side: int, *, pretrained: bool, drop_path: float = 0) -> None:
        super().__init__()
        library, _, model = name.partition(":")
        try:
            if library == "torchvision":
                self.body: nn.Module = _Torchvision(model, side, pretrained)
            elif library == "hf":
                self.body = _HuggingFace(model, pretrained)
            else:
                self.body = _Timm(name, side, pretrained, drop_path)
            with torch.no_grad():
                self.channels: int = self.eval()(torch.zeros(1, 1, side, side)).shape[1]
        except (RuntimeError, ValueError, OSError, AssertionError) as error:
            cause = str(error).partition("\n")[0]
            raise DataError(f"the backbone {name} cannot be built at {side} px: {cause}") from None
        for module in self.body.modules():
            if type(module) is nn.Conv2d and module.groups == module.in_channels > 1:
                module.__class__ = _Depthwise

    def forward(self, images: Tensor) -> Tensor:
        """(batch, 1, side, side) -> (batch, channels, rows, columns)"""
        features = self.body(images)
        if features.ndim == 3:  # a transformer's class and register tokens come first
            rows = math.isqrt(features.shape[1])
            features = features[:, -rows * rows :].unflatten(1, (rows, rows))
        channels_last = features.shape[1] == features.shape[2] != features.shape[3]
        return features.permute(0, 3, 1, 2) if channels_last else features


class _Depthwise(nn.Conv2d):
    """Trains in float32 on a CPU, where its bfloat16 gradient would take half of each step."""

    def forward(self, input: Tensor) -> Tensor:
        if not (self.training and input.is_cpu):
            return super().forward(input)
        with torch.autocast("cpu", enabled=False):
            return super().forward(input.float()).to(input.dtype)


class _Timm(nn.Module):
    def __init__(self, name: str, side: int, pretrained: bool, drop_path: float) -> None:
        import timm

        super().__init__()
        options: dict[str, Any] = {"pretrained": pretrained, "in_chans": 1, "num_classes": 0}
        if getattr(timm.get_pretrained_cfg(name), "fixed_input_size", False):
            options["img_size"] = side
        try:
            self.network: Any = timm.create_model(name, drop_path_rate=drop_path, **options)
        except TypeError:  # it has no residual blocks to drop
            self.network = timm.create_model(name, **options)

    def forward(self, images: Tensor) -> Tensor:
        return self.network.forward_features(images)


class _Torchvision(nn.Module):
    def __init__(self, name: str, side: int, pretrained: bool) -> None:
        from torchvision.models import feature_extraction, get_model

        super().__init__()
        whole = get_model(name, weights="DEFAULT" if pretrained else None).eval()
        if hasattr(whole, "image_size"):  # a vision transformer, which takes no other size
            side = whole.image_size
        _, nodes = feature_extraction.get_graph_node_names(whole)
        with torch.no_grad():
            every_step = feature_extraction.create_feature_extractor(whole, nodes).eval()
            outputs = every_step(torch.zeros(1, 3, side, side))
        # Whatever the architecture calls it, the features are the last output before pooling.
        last = next(node for node in reversed(nodes) if _has_extent(outputs[node]))
        self.network = feature_extraction.create_feature_extractor(whole, {last: "features"})
        self.side = side

    def forward(self, images: Tensor) -> Tensor:
        return self.network(resized(images, self.side).expand(-1, 3, -1, -1))["features"]


class _HuggingFace(nn.Module):
    def __init__(self, name: str, pretrained: bool) -> None:
        from transformers import AutoConfig, AutoModel

        super().__init__()
        if pretrained:
            self.network = AutoModel.from_pretrained(name, use_safetensors=True).float()
        else:
            self.network = AutoModel.from_config(AutoConfig.from_pretrained(name)).float()

    def forward(self, images: Tensor) -> Tensor:
        channels = self.network.config.num_channels
        return self.network(pixel_values=images.expand(-1, channels, -1, -1)).last_hidden_state


def resized(images: Tensor, side: int) -> Tensor:
    """(batch, channels, any, any) -> (batch, channels, side, side)"""
    if images.shape[-1] == side:
        return images
    # ONNX Runtime's antialiasing is slow, and only a large step down needs it.
    smooth = images.shape[-1] > 1.5 * side
    return nn.functional.interpolate(images, (side, side), mode="bilinear", antialias=smooth)


def _has_extent(output: object) -> bool:
    return isinstance(output, Tensor) and output.ndim > 2 and min(output.shape[1:]) > 1
