from pathlib import Path

import numpy as np
import onnxruntime
from numpy.typing import NDArray

from ml.imaging.model_input import shrink, standardise
from ml.imaging.radiograph import Grey

FeatureMap = NDArray[np.float32]
"""(channels, rows, columns)"""


class Backbone:
    """The feature extractor in ONNX Runtime, which needs a third of PyTorch's time and memory."""

    def __init__(self, path: Path) -> None:
        options = onnxruntime.SessionOptions()
        # Idle threads would otherwise spin on cores that the web server needs.
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        self._session = onnxruntime.InferenceSession(path, options, ["CPUExecutionProvider"])
        self.side: int = self._session.get_inputs()[0].shape[-1]

    def __call__(self, pixels: Grey) -> FeatureMap:
        image = standardise(shrink(pixels, self.side))
        return self._session.run(None, {"image": image[np.newaxis]})[0][0]
