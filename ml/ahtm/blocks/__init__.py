"""The paper's blocks, one to a file, in PyTorch."""
