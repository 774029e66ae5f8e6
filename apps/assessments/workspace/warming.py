"""Do ahead of time what the first re-assessment on a graph and a link model would have to."""

import gc
from functools import lru_cache

from apps.assessments.concluding import Reading, conclude
from apps.assessments.models import Assessment
from apps.registry.models import LinkModel
from ml.graph.snapshot import Snapshot

MISSPELT = "coughing and vommiting"  # so that the word list is loaded too


@lru_cache(maxsize=1)
def warm_up(graph: Snapshot, link_model: LinkModel | None) -> None:
    conclude(Assessment(context={"text": MISSPELT}), Reading(), graph)
    # A full collection would walk the whole graph in the middle of somebody's edit.
    gc.unfreeze()
    gc.collect()
    gc.freeze()
