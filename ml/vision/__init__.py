"""The image classifier: trained with PyTorch, served with ONNX Runtime."""

from pathlib import Path

SHIPPED = Path(__file__).parent / "shipped"
"""The model that comes with the package. docs/classifier.md says how it was trained."""
