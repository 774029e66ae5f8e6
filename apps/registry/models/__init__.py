from apps.registry.models.link import LinkModel
from apps.registry.models.vision import Activation, Classifier, Derivation

__all__ = ("Activation", "Classifier", "Derivation", "LinkModel")
