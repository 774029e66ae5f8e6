"""The image classifier and its gate: trained with PyTorch, served with ONNX Runtime."""

from pathlib import Path

SHIPPED = Path(__file__).parent / "shipped" / "classifier"
"""The model that comes with the package. docs/classifier.md says how it was trained."""

GATE = SHIPPED.with_name("gate.onnx")
