"""The curators' queue of triples that the graph may lack."""

from collections.abc import Collection

from pydantic import TypeAdapter

from apps.accounts.models import User
from apps.graph.draft import Conflict, Draft
from apps.graph.models import Change
from apps.graph.planning import make_plan
from apps.graph.store import current_graph
from apps.graph.writing import commit
from apps.registry.models import LinkModel
from ml.graph.schema import Review
from ml.graph.snapshot import TripleKey
from ml.reasoning.hypotheses import Hypothesis, hypotheses

KEY = TypeAdapter(TripleKey)
PERMISSION = "graph.add_triple"
VERDICTS = {"accept": ("Accepted", Review.APPROVED), "reject": ("Rejected", Review.RETIRED)}


def waiting(model: LinkModel | None) -> list[Hypothesis]:
    return hypotheses(model.discoveries, current_graph()) if model else []


def decide(keys: Collection[TripleKey], verdict: str, curator: User, why: str) -> Change:
    """All or none. A rejected triple is recorded as retired, so it is never predicted again."""
    model = LinkModel.objects.active()
    draft = Draft(f"Predicted by {model}")
    chosen = set(keys)
    links = {link.key: link for link in waiting(model) if link.key in chosen}
    if len(links) < len(chosen):
        raise Conflict("One of these is not in the queue, or no longer. Nothing was saved.")
    verb, review = VERDICTS[verdict]
    draft.mark(links, review)
    sentences = [link.sentence for link in links.values()]
    what = f"a prediction: {sentences[0]}" if len(links) == 1 else f"{len(links)} predictions"
    return commit(make_plan(draft), Change(summary=f"{verb} {what}", author=curator, why=why))
