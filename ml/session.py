from typing import Any


def session(network: bytes, threads: int) -> Any:
    """An ONNX Runtime session. Zero threads means one for each core."""
    import onnxruntime  # only when it is needed, and after a worker's fork

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    # Idle threads would otherwise spin on cores that the web server needs.
    options.add_session_config_entry("session.force_spinning_stop", "1")
    return onnxruntime.InferenceSession(network, options, ["CPUExecutionProvider"])
