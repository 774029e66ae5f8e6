"""The image classifier: trained with PyTorch, served with ONNX Runtime."""
