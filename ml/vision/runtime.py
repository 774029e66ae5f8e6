import numpy as np
from numpy.typing import NDArray

from ml.imaging.model_input import Square
from ml.session import session

Floats = NDArray[np.float32]


class Runtime:
    """An exported network in ONNX Runtime, which needs a third of PyTorch's time and memory."""

    def __init__(self, network: bytes, threads: int = 0) -> None:
        self._session = session(network, threads)
        self.side: int = self._session.get_inputs()[0].shape[-1]
        self.metadata: dict[str, str] = self._session.get_modelmeta().custom_metadata_map

    def __call__(self, square: Square) -> list[Floats]:
        """(side, side) -> each of the network's outputs"""
        greys = square[np.newaxis, np.newaxis] / np.float32(255)
        return [output[0] for output in self._session.run(None, {"greys": greys})]
