"""The Adaptive Hierarchical Transformer with Memory. Equation numbers are the paper's."""
