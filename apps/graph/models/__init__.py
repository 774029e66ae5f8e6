from apps.graph.models.facts import Entity, Triple
from apps.graph.models.history import Change, Edit
from apps.graph.models.imports import Import
from apps.graph.models.proposals import Proposal

__all__ = ["Change", "Edit", "Entity", "Import", "Proposal", "Triple"]
