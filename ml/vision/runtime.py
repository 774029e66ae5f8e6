import numpy as np
from numpy.typing import NDArray

from ml.imaging.model_input import Square

Floats = NDArray[np.float32]


class Runtime:
    """An exported network in ONNX Runtime, which needs a third of PyTorch's time and memory."""

    def __init__(self, network: bytes, threads: int = 0) -> None:
        import onnxruntime  # only in a worker, and after its fork

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads  # 0 is one for each core
        # Idle threads would otherwise spin on cores that the web server needs.
        options.add_session_config_entry("session.force_spinning_stop", "1")
        self._session = onnxruntime.InferenceSession(network, options, ["CPUExecutionProvider"])
        self.side: int = self._session.get_inputs()[0].shape[-1]
        self.metadata: dict[str, str] = self._session.get_modelmeta().custom_metadata_map

    def __call__(self, square: Square) -> list[Floats]:
        """(side, side) -> each of the network's outputs"""
        greys = square[np.newaxis, np.newaxis] / np.float32(255)
        return [output[0] for output in self._session.run(None, {"greys": greys})]
