"""From labelled films to a model folder. Only this part of `ml.vision` needs PyTorch."""
